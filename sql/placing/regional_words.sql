-- One row per regional word.
select region, word from key_words
order by region, word
