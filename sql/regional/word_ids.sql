-- One row per word of `new_words`, whatever its region.
select word_id, word from words
where word in (select new_words.word from new_words)
