-- One row per edit of the batch that was last made or redone or, with `is_undone`, last undone.
select edits.edit_id, edits.kind, edits.word, edits.other_word
from edits
inner join edit_log on edits.turn = edit_log.edit_id
where
    edits.is_undone = $is_undone
    and (
        (edits.word = coalesce($word, edits.word) and edits.region = coalesce($region, edits.region))
        or (edits.other_word = $word and edits.other_region = coalesce($region, edits.other_region))
    )
qualify edit_log.batch_id = max(edit_log.batch_id) over ()
order by edits.edit_id
