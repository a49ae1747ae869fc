-- One row per use of a verb in an analysed batch.
select
    $corpus_id as corpus_id,
    sentence_id,
    start,
    verb as verb_id,
    frame,
    markers,
    subject as subject_id,
    object as object_id,
    indirect_object as indirect_object_id,
    ba_object as ba_object_id,
    agent as agent_id,
    preposition as preposition_id,
    oblique as oblique_id,
    complement as complement_id,
    clarity
from batch
