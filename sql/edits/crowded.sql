-- One row per head named for one of the `words` that could run out of codes for new lines. Quick to find.
with named as (
    select unnest(codes) as code from edit_log
    where word in (select unnest($words::varchar[]))
),

used as (
    select left(code, 4) as head, (ascii(max(code)[5]) - 64) * 99 as slots
    from thesaurus_groups
    where left(code, 4) in (select left(named.code, 4) from named)
    group by head
)

-- A head gains at most a line for each concept, and one for each of the three statuses.
select used.head
from used
left join concept_records on used.head = concept_records.head
group by used.head, used.slots
having used.slots + count(concept_records.concept_id) + 3 > 26 * 99
