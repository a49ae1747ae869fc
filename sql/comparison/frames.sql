-- One row per frame of either side, with its uses and its share on each.
with one as (
    select frame, frequency, probability from regional_frames
    where verb = $word and region = $region
),

other as (
    select frame, frequency, probability from regional_frames
    where verb = $other and region = $other_region
)

select
    coalesce(one.frame, other.frame) as frame,
    one.frequency,
    one.probability as share,
    other.frequency as other_frequency,
    other.probability as other_share
from one
full join other on one.frame = other.frame
where one.frequency > 0 or other.frequency > 0
order by coalesce(share, 0) + coalesce(other_share, 0) desc, coalesce(one.frame, other.frame) asc
