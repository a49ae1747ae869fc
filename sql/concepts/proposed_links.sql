-- One row per region and word of each pair that the model is `sure` of, unless the thesaurus and the
-- dictionaries know both words or another pair of the word is likelier.
-- The id depends on the two words alone.
with listed as (
    select word from concept_members
    where not is_edited and status != 'proposed'
    union all
    select identity as word from thesaurus_words
),

pairs as (
    select
        region,
        word,
        other_region,
        other_word,
        score,
        'model-' || left(md5(least(word, other_word) || ' ' || greatest(word, other_word)), 12) as concept_id
    from word_pairs
    where
        rank = 1
        and score >= $sure
        and (
            word not in (select listed.word from listed) or other_word not in (select listed.word from listed)
        )
),

sides as (
    select concept_id, region, word, score from pairs
    union all
    select concept_id, other_region as region, other_word as word, score from pairs
)

select sides.concept_id, sides.region, sides.word, region_words.spelling, max(sides.score) as confidence
from sides
inner join region_words on sides.region = region_words.region and sides.word = region_words.word
group by sides.concept_id, sides.region, sides.word, region_words.spelling
order by sides.concept_id, sides.region, sides.word
