-- One row per region that uses a word.
select
    region_words.region,
    region_words.spelling,
    region_words.tag,
    region_words.frequency,
    region_words.per_million,
    key_words.keyness
from region_words
left join key_words
    on
        region_words.region = key_words.region and region_words.word = key_words.word
        and not key_words.is_shared
where region_words.word = $word
order by region_words.region
