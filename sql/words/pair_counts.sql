-- One row per unordered pair of words that stand within 5 tokens of each other in a batch.
-- `batch` holds open-class tokens only; the others have left their positions empty.
with reaches as (
    select batch.position + offsets.step as position, batch.word, batch.is_content
    from batch
    cross join (select unnest([1, 2, 3, 4, 5]::uinteger[]) as step) as offsets
),

pairs as (
    select
        least(reaches.word, batch.word) as low_id,
        greatest(reaches.word, batch.word) as high_id,
        if(reaches.word < batch.word, batch.is_content, reaches.is_content) as is_high_content,
        if(reaches.word < batch.word, reaches.is_content, batch.is_content) as is_low_content
    from reaches
    inner join batch on reaches.position = batch.position
    where reaches.is_content or batch.is_content
)

select
    $corpus_id as corpus_id,
    low_id,
    high_id,
    sum(is_high_content::integer) as high_as_context,
    sum(is_low_content::integer) as low_as_context
from pairs
group by low_id, high_id
