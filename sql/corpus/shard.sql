-- One row per sentence of a shard, in order.
select sentence_id, text, is_raw, lengths, tagset, tags, heads, relations
from sentences
where corpus_id = $corpus_id and shard = $shard
order by sentence_id
