-- One row per `wanted` word and head that a concept or a dictionary gives it: those of `region`, if any.
with filed as (
    select region, word, head from concept_places
    where status != 'proposed' and word in (select wanted.word from wanted)
    union all
    select dictionary_places.region, dictionary_places.word, dictionary_places.head
    from dictionary_places
    inner join thesaurus_categories on dictionary_places.head = thesaurus_categories.code
    -- A person overrules a dictionary.
    anti join current_decisions
        on dictionary_places.word = current_decisions.word and current_decisions.region = $region
    where thesaurus_categories.is_cilin and dictionary_places.word in (select wanted.word from wanted)
),

placed as (
    select word, head, coalesce(region = $region, true) as is_here from filed
)

select distinct word, head
from placed
qualify is_here = max(is_here) over (partition by word)
