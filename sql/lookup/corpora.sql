-- One row per corpus, with its sizes. Tokens are null until it has been built.
with sentence_counts as (
    select corpus_id, count(*) as sentences from sentences
    group by corpus_id
),

token_counts as (
    select corpus_id, sum(frequency)::bigint as tokens from word_counts
    group by corpus_id
)

select
    corpora.name,
    corpora.region,
    corpora.domain,
    corpora.characters,
    sentence_counts.sentences,
    token_counts.tokens
from corpora
inner join sentence_counts on corpora.corpus_id = sentence_counts.corpus_id
left join token_counts on corpora.corpus_id = token_counts.corpus_id
order by corpora.region, corpora.name
