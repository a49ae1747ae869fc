-- The rows of `pair_counts` for one region, and one domain if it is not null.
select low_id, high_id, high_as_context, low_as_context
from pair_counts
where corpus_id in (
    select corpora.corpus_id from corpora
    where corpora.region = $region and ($domain::varchar is null or corpora.domain = $domain)
)
