-- The one row of a corpus whose sentences and sources are stored.
select
    $corpus_id as corpus_id,
    $name as name,
    $region as region,
    $domain as domain,
    $parser as parser,
    (
        select sum(length(sentences.text)) from sentences
        where sentences.corpus_id = $corpus_id
    ) as characters,
    md5(string_agg(digest, '' order by source_id)) as digest,
    make_timestamp(epoch_us(now())) as added_at
from sources
where corpus_id = $corpus_id
