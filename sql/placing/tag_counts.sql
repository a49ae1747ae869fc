-- One row per `wanted` word and part of speech that it has in the corpora's sentences.
select words.word, word_counts.tag_id, sum(word_counts.frequency)::float as frequency
from word_counts
inner join words on word_counts.word_id = words.word_id
where words.word in (select wanted.word from wanted)
group by words.word, word_counts.tag_id
