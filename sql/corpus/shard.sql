-- One row per sentence of a shard, in the order of storing, which DuckDB keeps without a costly sort.
select sentence_id, text, is_raw, lengths, tagset, tags, heads, relations
from sentences
where corpus_id = $corpus_id and shard = $shard
