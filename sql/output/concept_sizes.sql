-- One row of the concepts' sizes.
select
    (select count(*) from concepts) as concepts,
    count(distinct word) as words,
    count(distinct concept_id) filter (is_model_labelled) as model_labelled
from concept_words
