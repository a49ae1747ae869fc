-- One row per wanted word and region that uses it.
select region, word, word_id, frequency
from region_words
where word in (select wanted.word from wanted)
order by word, region
