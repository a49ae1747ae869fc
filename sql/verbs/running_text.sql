-- One row per token of a corpus.
select position, word_id from tokens
where corpus_id = $corpus_id
