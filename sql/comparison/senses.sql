-- One row per verb class that is a sense of either side, with its sampled uses and its share on each.
with one as (
    select cluster, frequency, share from regional_senses
    where verb = $word and region = $region
),

other as (
    select cluster, frequency, share from regional_senses
    where verb = $other and region = $other_region
)

select
    verb_clusters.cluster,
    verb_clusters.name,
    one.frequency,
    one.share,
    other.frequency as other_frequency,
    other.share as other_share
from one
full join other on one.cluster = other.cluster
inner join verb_clusters
    on coalesce(one.cluster, other.cluster) = verb_clusters.cluster and verb_clusters.run = 'build'
order by coalesce(one.share, 0) + coalesce(other.share, 0) desc, verb_clusters.cluster asc
