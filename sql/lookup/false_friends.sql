-- One row per meaning of a word whose regions disagree about it.
select
    string_agg(distinct false_friends.region, ' ' order by false_friends.region) as regions,
    coalesce(any_value(concepts.gloss), false_friends.concept_id) as meaning
from false_friends
inner join concepts on false_friends.concept_id = concepts.concept_id
where false_friends.word = $word
group by false_friends.concept_id
order by regions, meaning
