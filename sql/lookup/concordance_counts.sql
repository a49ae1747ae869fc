-- One row per region and frame of a word's uses. The frame is null where it is not used as a verb.
with uses as (
    select sentence_id, start, frame from verb_uses
    where verb_id = $word_id
)

select corpora.region, uses.frame, count(*) as lines
from tokens
inner join corpora on tokens.corpus_id = corpora.corpus_id
left join uses on tokens.sentence_id = uses.sentence_id and tokens.start = uses.start
where
    tokens.word_id = $word_id
    and corpora.region = coalesce($region, corpora.region)
    and corpora.name = coalesce($corpus, corpora.name)
group by corpora.region, uses.frame
order by corpora.region asc, lines desc, uses.frame asc
