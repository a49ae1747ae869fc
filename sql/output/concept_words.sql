-- One row per concept, region and word that passes the filters. The Mainland's words stay beside those of the
-- regions asked for. `sources` also has the dictionary that lent a concept its gloss.
with passed as (
    select *, len($regions::varchar[]) = 0 or list_contains($regions::varchar[], region) as is_asked_for
    from concept_words
    where
        (len($statuses::varchar[]) = 0 or list_contains($statuses::varchar[], status))
        and confidence >= $confidence
),

lenders as (
    select concepts.concept_id, list(distinct dictionary_entries.dictionary) as names
    from concepts
    inner join concept_words on concepts.concept_id = concept_words.concept_id
    inner join dictionary_entries
        on concept_words.word = dictionary_entries.word and concepts.gloss = dictionary_entries.glosses[1]
    where not starts_with(concepts.concept_id, 'core-')
    group by concepts.concept_id
)

select
    passed.concept_id as line,
    concepts.group_code as code,
    concepts.head,
    concepts.gloss,
    passed.word,
    passed.spelling,
    passed.word as identity,
    passed.region,
    passed.status,
    passed.confidence,
    passed.source,
    passed.is_model_labelled,
    list_concat(
        passed.sources, lenders.names, if(starts_with(passed.concept_id, 'core-'), ['core'], [])
    ) as sources
from passed
inner join concepts on passed.concept_id = concepts.concept_id
left join lenders on passed.concept_id = lenders.concept_id
qualify
    passed.is_asked_for
    or (passed.region = 'CN' and bool_or(passed.is_asked_for) over (partition by passed.concept_id))
order by passed.concept_id, passed.status = 'proposed', passed.place, passed.region, passed.word
