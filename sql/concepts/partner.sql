-- One row: a concept's head, and its first word other than `word`.
select concepts.head, concept_words.region, concept_words.spelling
from concepts
inner join concept_words on concepts.concept_id = concept_words.concept_id
where concepts.concept_id = $concept_id and concept_words.word != $word
order by concept_words.place
limit 1
