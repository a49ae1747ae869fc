-- One row per region, domain and `wanted` word that it uses, with the region's commonest spelling.
-- A word marked `as_run` is also counted where two or three tokens spell it.
with spelt as (
    select tokens.corpus_id, tokens.position, tokens.sentence_id, tokens.start, words.word
    from tokens
    inner join words on tokens.word_id = words.word_id
),

openings as (
    select distinct left(wanted.word, lengths.size) as opening
    from wanted
    cross join unnest(range(2, length(wanted.word) + 1)) as lengths (size)
    where wanted.as_run
),

pairs as (
    select earlier.* replace (earlier.word || later.word as word)  -- noqa: RF02
    from spelt as earlier
    inner join spelt as later on earlier.corpus_id = later.corpus_id and earlier.position + 1 = later.position
    where
        later.start = earlier.start + length(earlier.word)
        and earlier.word || later.word in (select openings.opening from openings)
),

runs as (
    select corpus_id, sentence_id, start, word from pairs
    union all
    select pairs.corpus_id, pairs.sentence_id, pairs.start, pairs.word || spelt.word as word
    from pairs
    inner join spelt on pairs.corpus_id = spelt.corpus_id and pairs.position + 2 = spelt.position
    where spelt.start = pairs.start + length(pairs.word)
),

uses as (
    select word_counts.corpus_id, words.word, word_counts.spelling, word_counts.frequency
    from word_counts
    inner join words on word_counts.word_id = words.word_id
    inner join wanted on words.word = wanted.word
    union all
    select
        runs.corpus_id,
        runs.word,
        substr(sentences.text, runs.start + 1, length(runs.word)) as spelling,
        1 as frequency
    from runs
    inner join wanted on runs.word = wanted.word and wanted.as_run
    inner join sentences on runs.sentence_id = sentences.sentence_id
),

counts as (
    select
        corpora.region,
        coalesce(corpora.domain, '') as domain,
        uses.word,
        uses.spelling,
        sum(uses.frequency) as frequency,
        sum(sum(uses.frequency)) over (partition by corpora.region, uses.word, uses.spelling) as in_region
    from uses
    inner join corpora on uses.corpus_id = corpora.corpus_id
    group by corpora.region, corpora.domain, uses.word, uses.spelling
),

spellings as (
    select region, word, arg_min(spelling, (-in_region, spelling)) as spelling
    from counts
    group by region, word
),

sizes as (
    select corpora.region, coalesce(corpora.domain, '') as domain, sum(word_counts.frequency) as size
    from word_counts
    inner join corpora on word_counts.corpus_id = corpora.corpus_id
    inner join tags on word_counts.tag_id = tags.tag_id
    where tags.tag != 'punctuation'
    group by all
)

select
    counts.region,
    counts.domain,
    counts.word,
    spellings.spelling,
    sum(counts.frequency)::integer as frequency,
    sizes.size::integer as size
from counts
inner join spellings on counts.region = spellings.region and counts.word = spellings.word
inner join sizes on counts.region = sizes.region and counts.domain = sizes.domain
group by all
order by counts.word, counts.region, counts.domain
