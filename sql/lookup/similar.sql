-- One row per word of the ten that are used most like a word.
select word, similarity from similar_words($word)
order by similarity desc, word asc
limit 10
