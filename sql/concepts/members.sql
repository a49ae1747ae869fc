-- One row per word of each concept that has a `wanted` word or id; with `is_edited`, as people left it.
with records as (
    select * from concept_records
    where is_edited <= $is_edited
    qualify is_edited = max(is_edited) over (partition by concept_id)
),

asked as (
    select unnest(from_json($wanted, '["varchar"]')) as item
),

chosen as (
    select concept_members.concept_id from concept_members
    inner join asked on concept_members.word = asked.item
    union
    select item as concept_id from asked
)

select
    records.concept_id,
    records.head,
    records.gloss,
    members.region,
    members.word,
    members.spelling,
    members.sources,
    members.status,
    members.confidence,
    members.turn
from records
inner join chosen on records.concept_id = chosen.concept_id
inner join concept_members as members
    on records.concept_id = members.concept_id and records.is_edited = members.is_edited
order by records.concept_id, members.place
