-- One row per word, spelling and tag of an analysed batch.
select $corpus_id as corpus_id, word_id, spelling, tag_id, sum(frequency) as frequency
from batch
group by word_id, spelling, tag_id
