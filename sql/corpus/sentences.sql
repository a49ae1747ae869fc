-- One row per sentence of a shard that has just been read.
select
    $first_id + row_number() over () - 1 as sentence_id,
    $corpus_id as corpus_id,
    $number as shard,
    source_id, line, text, is_raw, lengths, tagset, tags, heads, relations, document, record
from shard
