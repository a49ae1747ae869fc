-- One row per word of each line of synonyms, and of each concept that has a line of its own.
select distinct code, left(code, 4) as head, identity as word, false as is_concept
from thesaurus_words
where code like '%='
union
select concepts.concept_id as code, concepts.head, concept_words.word, true as is_concept
from concepts
inner join concept_words on concepts.concept_id = concept_words.concept_id
where concepts.head is not null and concepts.group_code is null and concept_words.status != 'proposed'
order by code, word
