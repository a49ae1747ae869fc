-- One row per token in a range of a corpus's positions, in the order of storing.
select position, word_id
from tokens
where corpus_id = $corpus_id and position >= $low and position < $high
