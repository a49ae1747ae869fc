-- One row per judge, region and word: that judge's latest decision, as heads.
select judge, region, word, [left(code, 4) for code in codes] as codes
from decisions
where not is_undone
qualify decision_id = max(decision_id) over (partition by judge, region, word)
order by judge, region, word
