-- One row per region, word and place that is sure enough to enter the thesaurus.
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
),

-- Strong evidence of synonymy: each word is the other's clear equivalent, and the other is in a
-- synonym group under the head that the ranker chose independently.
twins as (
    select ours.region, ours.word, thesaurus_words.code
    from word_pairs as ours
    inner join word_pairs as theirs
        on
            ours.region = theirs.other_region
            and ours.word = theirs.other_word
            and ours.other_region = theirs.region
            and ours.other_word = theirs.word
    inner join thesaurus_words on ours.other_word = thesaurus_words.identity
    where ours.score >= 0.9 and theirs.score >= 0.8 and thesaurus_words.code like '%='
),

poles as (
    select string_split(one, '') as one, string_split(other, '') as other from opposites
    union all
    select string_split(other, '') as one, string_split(one, '') as other from opposites
),

antonyms as (
    select twins.word, twins.code
    from twins
    inner join thesaurus_words on twins.code = thesaurus_words.code
    cross join poles
    where
        list_has_any(string_split(twins.word, ''), poles.one)
        and list_has_any(string_split(thesaurus_words.identity, ''), poles.other)
),

joined as (
    select twins.region, twins.word, left(twins.code, 4) as head, min(twins.code) as code
    from twins
    anti join antonyms on twins.word = antonyms.word and twins.code = antonyms.code
    group by all
)

select
    confident.region,
    confident.word,
    region_words.spelling,
    coalesce(joined.code, confident.code) as code,
    confident.score as confidence
from confident
inner join region_words on confident.region = region_words.region and confident.word = region_words.word
left join
    joined
    on confident.region = joined.region and confident.word = joined.word and confident.code = joined.head
