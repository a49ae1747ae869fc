-- One row per use, for at most about `cap` uses of each wanted verb, with its arguments and position.
-- The choice depends on the text alone, and so does `draw`, which gives the uses an order.
with firsts as (
    select corpus_id, min(sentence_id) as sentence_id from sentences
    group by corpus_id
),

sampled as (
    select
        verb_uses.*,
        wanted.row,
        hash(verb_uses.sentence_id - firsts.sentence_id, verb_uses.start) as draw
    from verb_uses
    inner join wanted on verb_uses.verb_id = wanted.word_id
    inner join firsts on verb_uses.corpus_id = firsts.corpus_id
    where draw % wanted.uses < $cap
)

select
    sampled.row,
    sampled.corpus_id,
    sampled.sentence_id,
    tokens.position,
    sampled.frame,
    coalesce(sampled.subject_id, sampled.agent_id, -1) as subject,
    coalesce(sampled.object_id, sampled.ba_object_id, -1) as object,
    coalesce(sampled.preposition_id, -1) as preposition,
    coalesce(sampled.oblique_id, sampled.indirect_object_id, -1) as oblique,
    coalesce(sampled.complement_id, -1) as complement,
    sampled.draw
from sampled
inner join tokens on sampled.sentence_id = tokens.sentence_id and sampled.start = tokens.start
