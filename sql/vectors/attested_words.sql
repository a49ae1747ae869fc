-- One row per region and Chinese word, for the 120,000 most frequent words that occur three times or more.
with common as (
    select word_id
    from region_words
    where regexp_matches(word, '\p{Han}') and tag != 'number'
    group by word_id, word
    having sum(frequency) >= 3
    order by sum(frequency) desc, word asc
    limit 120000
)

select region, word, word_id, tag, frequency, per_million
from region_words
where word_id in (select common.word_id from common)
order by word, region
