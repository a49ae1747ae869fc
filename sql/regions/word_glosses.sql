-- One row per sense that a dictionary gives a word of the corpora. `is_name` is from the pinyin's capital.
select word, pinyin, gloss, regexp_matches(pinyin, '^[A-Z]') as is_name
from (
    select word, pinyin, unnest(glosses) as gloss from dictionary_entries
    where word in (select region_words.word from region_words)
) as senses
where gloss not like 'CL:%'
order by word, pinyin, gloss
