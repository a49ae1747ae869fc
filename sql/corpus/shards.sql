-- One row per corpus with its shards, in an order that does not depend on when it was added.
select
    corpora.corpus_id,
    corpora.name,
    corpora.region,
    corpora.domain,
    corpora.characters,
    corpora.digest,
    bool_or(sentences.tagset is null) as needs_dictionary,
    list(distinct sentences.shard order by sentences.shard) as shards
from corpora
inner join sentences on corpora.corpus_id = sentences.corpus_id
group by all
order by corpora.region, corpora.digest
