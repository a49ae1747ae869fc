-- One row per collocate among either side's 12 best that occur twice. The first side's own come first.
with one as (
    select *, row_number() over (order by frequency > 1 desc, log_dice desc, collocate asc) as rank
    from collocates_by_id($word_id)
    where region = $region
),

other as (
    select *, row_number() over (order by frequency > 1 desc, log_dice desc, collocate asc) as rank
    from collocates_by_id($other_id)
    where region = $other_region
)

select
    coalesce(one.collocate, other.collocate) as word,
    one.spelling,
    one.frequency,
    one.log_dice,
    other.spelling as other_spelling,
    other.frequency as other_frequency,
    other.log_dice as other_log_dice
from one
full join other on one.collocate = other.collocate
where (one.rank <= 12 and one.frequency > 1) or (other.rank <= 12 and other.frequency > 1)
order by coalesce(one.log_dice, 0) - coalesce(other.log_dice, 0) desc, word asc
