-- One row per way in which two tokens spell a wanted word, with an id for the word beyond the vocabulary.
with cuts as (
    select word, unnest(range(1, least(length(word), 12))) as at_cut from wanted
)

select
    cuts.word,
    ((select count(*) from words) + dense_rank() over (order by cuts.word))::integer as word_id,
    firsts.word_id as first_id,
    seconds.word_id as second_id
from cuts
inner join words as firsts on cuts.word[:cuts.at_cut] = firsts.word
inner join words as seconds on cuts.word[cuts.at_cut + 1:] = seconds.word
