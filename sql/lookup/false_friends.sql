-- One row per meaning of a word whose regions disagree about it.
select
    string_agg(distinct region, ' ' order by region) as regions,
    coalesce(
        (
            select arg_max(concept_records.gloss, concept_records.is_edited) from concept_records
            where concept_records.concept_id = false_friends.concept_id
        ),
        concept_id
    ) as meaning,
    string_agg(distinct other_region, ' ' order by other_region) as but_not_in
from false_friends
where word = $word
group by concept_id
order by regions, meaning
