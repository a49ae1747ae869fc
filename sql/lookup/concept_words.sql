-- One row per region and word of each concept that holds one of the `words`.
with standing as materialized (
    select * from concept_words
    where concept_id in (
        select concept_members.concept_id from concept_members
        where list_contains($words::varchar[], concept_members.word)
    )
),

asked as (
    select concept_id, min(list_position($words::varchar[], word)) as turn from standing
    group by concept_id
    having turn is not null
),

records as (
    select * from concept_records
    where concept_id in (select asked.concept_id from asked)
    qualify is_edited = max(is_edited) over (partition by concept_id)
)

select
    standing.concept_id,
    records.gloss,
    records.head,
    standing.region,
    standing.word,
    standing.spelling,
    standing.source,
    standing.status,
    standing.confidence,
    standing.is_model_labelled,
    reference_frequencies.per_million
from standing
inner join asked on standing.concept_id = asked.concept_id
inner join records on standing.concept_id = records.concept_id
left join reference_frequencies
    on standing.region = reference_frequencies.region and standing.word = reference_frequencies.word
order by
    asked.turn,
    not starts_with(standing.concept_id, 'core-'),
    standing.concept_id,
    standing.region,
    standing.place
