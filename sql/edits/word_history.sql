-- One row per edit that names a word, in force or not, the latest first.
select
    edit_id,
    kind,
    region,
    spelling,
    other_region,
    other_spelling,
    codes,
    text,
    judge,
    strftime(made_at, '%Y-%m-%dT%H:%M:%SZ') as made_at,
    is_undone
from edits
where word = $word or other_word = $word
order by edit_id desc
