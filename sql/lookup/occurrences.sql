-- One row per sentence that holds a string which is no token, with the columns of `concordance`.
with hits as (
    select
        corpora.region,
        corpora.name as corpus,
        sentences.*,
        list_max([strpos(sentences.text, spelling) for spelling in $spellings]) as found_at  -- noqa: RF02
    from sentences
    inner join corpora on sentences.corpus_id = corpora.corpus_id
    where
        corpora.region = coalesce($region, corpora.region)
        and corpora.name = coalesce($corpus, corpora.name)
        and found_at > 0
)

select
    hits.region,
    hits.corpus,
    sources.path as source,
    hits.line,
    left(hits.text, hits.found_at - 1) as before,
    substring(hits.text, hits.found_at, $width) as keyword,
    substring(hits.text, hits.found_at + $width) as after,
    null::varchar as frame,
    hits.record
from hits
inner join sources on hits.source_id = sources.source_id
order by
    case $sort::varchar when 'left' then reverse(before) when 'right' then after end,
    hits.region, hits.corpus, hits.sentence_id
limit $most offset $skip
