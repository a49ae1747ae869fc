-- One row per region and word, with its commonest spelling and tag there.
with counts as (
    select corpora.region, word_counts.word_id, word_counts.spelling, tags.tag, word_counts.frequency
    from word_counts
    inner join corpora on word_counts.corpus_id = corpora.corpus_id
    inner join tags on word_counts.tag_id = tags.tag_id
    where tags.tag != 'punctuation'
),

by_spelling as (
    select region, word_id, spelling, sum(frequency) as frequency from counts
    group by region, word_id, spelling
),

by_tag as (
    select region, word_id, tag, sum(frequency) as frequency from counts
    group by region, word_id, tag
),

spellings as (
    select region, word_id, arg_min(spelling, (-frequency, spelling)) as spelling, sum(frequency) as frequency
    from by_spelling
    group by region, word_id
),

usual_tags as (
    select region, word_id, arg_min(tag, (-frequency, tag)) as tag from by_tag
    group by region, word_id
),

sizes as (
    select region, sum(frequency) as size from counts
    group by region
)

select
    spellings.region,
    spellings.word_id,
    words.word,
    spellings.spelling,
    usual_tags.tag,
    spellings.frequency,
    1e6 * spellings.frequency / sizes.size as per_million
from spellings
inner join usual_tags on spellings.region = usual_tags.region and spellings.word_id = usual_tags.word_id
inner join words on spellings.word_id = words.word_id
inner join sizes on spellings.region = sizes.region
order by words.word, spellings.region
