-- One row per word. Ids run from 0 without gaps.
select word_id, word from words
order by word_id
