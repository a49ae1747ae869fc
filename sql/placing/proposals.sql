-- One row per region, word and head that is sure enough to enter the thesaurus.
with best as (
    select
        region,
        word,
        code,
        score,
        rank,
        sum(score) over word_rows as total,
        min(score) over word_rows as second,
        count(distinct left(code, 2)) over word_rows as subclasses
    from rankings
    where method = 'hybrid' and level = 'head' and rank <= 2
    window word_rows as (partition by region, word)
),

confident as (
    -- One clear head, or two senses in different subclasses that share nearly all the probability.
    select region, word, code, score
    from best
    where score >= $confident or (total >= 0.9 and second >= 0.35 and subclasses = 2)
)

select
    case when not key_words.is_shared then confident.region end as region,
    confident.word,
    case when key_words.is_shared then confident.word else region_words.spelling end as spelling,
    confident.code,
    confident.score as confidence
from confident
inner join key_words on confident.region = key_words.region and confident.word = key_words.word
inner join region_words on confident.region = region_words.region and confident.word = region_words.word
where
    -- Longer strings are too often stock phrases to enter on the model's word alone.
    length(confident.word) < 4
    or confident.word in (select dictionary_entries.word from dictionary_entries)
    or confident.word in (
        select listed_words.word from listed_words
        where listed_words.list = 'words'
    )
