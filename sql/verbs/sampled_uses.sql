-- One row per use, for at most about `cap` uses of each wanted verb. The choice depends on the text alone.
with firsts as (
    select corpus_id, min(sentence_id) as sentence_id from sentences
    group by corpus_id
)

select
    wanted.row,
    hash(verb_uses.frame) as frame,
    hash(verb_uses.markers) as markers,
    coalesce(verb_uses.subject_id, verb_uses.agent_id, -1) as subject,
    coalesce(verb_uses.object_id, verb_uses.ba_object_id, -1) as object,
    coalesce(verb_uses.preposition_id, -1) as preposition,
    coalesce(verb_uses.oblique_id, verb_uses.indirect_object_id, -1) as oblique,
    coalesce(verb_uses.complement_id, -1) as complement
from verb_uses
inner join wanted on verb_uses.verb_id = wanted.word_id
inner join firsts on verb_uses.corpus_id = firsts.corpus_id
where hash(verb_uses.sentence_id - firsts.sentence_id, verb_uses.start) % wanted.uses < $cap
