-- One row per token of an analysed batch.
select $corpus_id as corpus_id, position, sentence_id, start, word as word_id, tag_id from batch
