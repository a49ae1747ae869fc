-- One row per word of `found`, with three of its region's sentences that are of a handy length.
with uses as (
    select distinct found.region, found.word, tokens.sentence_id
    from found
    inner join region_words on found.region = region_words.region and found.word = region_words.word
    inner join corpora on found.region = corpora.region
    inner join tokens on region_words.word_id = tokens.word_id and corpora.corpus_id = tokens.corpus_id
    where hash(tokens.position) % region_words.frequency < 20
),

texts as (
    select distinct uses.region, uses.word, left(sentences.text, 300) as text
    from uses
    inner join sentences on uses.sentence_id = sentences.sentence_id
),

examples as (
    select region, word, arg_min(text, (abs(length(text) - 35) // 10, hash(text)), 3) as examples
    from texts
    group by region, word
)

select found.region, found.word, found.neighbours, found.contexts, coalesce(examples.examples, []) as examples
from found
left join examples on found.region = examples.region and found.word = examples.word
