-- Marks the latest matching decisions as undone. Those of one import share their time.
with matching as (
    select decision_id, decided_at
    from decisions
    where not is_undone and word = coalesce($word, word) and region = coalesce($region, region)
)

update decisions set is_undone = true
where
    decision_id in (
        select matching.decision_id from matching
        where
            matching.decided_at
            = (select arg_max(latest.decided_at, latest.decision_id) from matching as latest)
    )
returning word
