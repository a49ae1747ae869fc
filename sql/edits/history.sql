-- One row per edit of the `words`, in turn. `is_withdrawn` if it was undone, but not all its batch.
select
    kind,
    region,
    word,
    spelling,
    subject,
    codes,
    text,
    judge,
    sheet,
    other_region,
    other_word,
    other_spelling,
    concept_id,
    is_undone,
    is_undone and not bool_and(is_undone) over (partition by batch_id) as is_withdrawn
from edits
qualify word in (select unnest($words::varchar[]))
order by turn
