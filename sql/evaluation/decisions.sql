-- One row per judge, region and word: that judge's latest decision, as heads.
select judge, region, word, [left(code, 4) for code in codes] as codes
from edits
where kind in ('accept', 'reject') and not is_undone
qualify turn = max(turn) over (partition by judge, region, word)
order by judge, region, word
