-- One row per pair of words that a person linked, and that nobody has unlinked since.
select * from edits
where kind in ('link', 'unlink') and not is_undone
qualify
    turn > coalesce(
        max(turn) filter (kind = 'unlink')
            over (partition by least(word, other_word), greatest(word, other_word)),
        0
    )
order by turn
