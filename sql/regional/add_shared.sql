-- Adds each `glossed` word that `key_words` lacks, as one that all regions share.
insert into key_words by name
select
    glossed.region,
    glossed.word,
    1 as keyness,
    region_words.frequency as sentences,
    0 as rank,
    true as is_shared
from glossed
inner join region_words on glossed.region = region_words.region and glossed.word = region_words.word
anti join key_words on glossed.word = key_words.word
order by glossed.region, glossed.word
