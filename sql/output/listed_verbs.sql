-- One row per verb of the gold list, with its frames and its memberships in the runs on that list.
with clustered as (
    select
        verb,
        list(membership order by cluster) filter (run = 'paper-frames') as by_frames,
        list(membership order by cluster) filter (run = 'paper-rich') as by_rich
    from memberships
    where run like 'paper-%'
    group by verb
),

framed as (
    select
        verb,
        list(frame order by frequency desc, frame asc) as frames,
        list(probability order by frequency desc, frame asc) as shares
    from verb_frames
    group by verb
)

select
    gold.verb,
    gold.codes,
    clustered.by_frames,
    clustered.by_rich,
    coalesce(framed.frames, []) as frames,
    framed.shares
from gold
left join clustered on gold.verb = clustered.verb
left join framed on gold.verb = framed.verb
order by len(gold.codes) desc, gold.verb asc
