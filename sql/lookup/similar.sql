-- One row per word of the ten that are used most like a word.
select word, similarity from similar_words($word)
limit 10
