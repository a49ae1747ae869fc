-- One row per word that waits for a decision or, with `disagreements`, for one that settles two others.
with best as (
    select region, word, code, score from rankings
    where method = 'hybrid' and level = 'head' and rank = 1
),

words as (
    select region, word, spelling, status, head, confidence, usefulness, [head] as heads, [] as decisions
    from review_queue
    where not $disagreements
    union all
    select
        disputed.region,
        disputed.word,
        disputed.spelling,
        'disputed' as status,
        left(coalesce(disputed.codes[1], disputed.other_codes[1]), 4) as head,
        best.score as confidence,
        -epoch(disputed.decided_at) as usefulness,
        disputed.codes || disputed.other_codes as heads,
        [
            { 'judge': disputed.other_judge, 'codes': disputed.other_codes },
            { 'judge': disputed.judge, 'codes': disputed.codes }
        ] as decisions
    from disagreements as disputed
    left join best on disputed.region = best.region and disputed.word = best.word
    where $disagreements
)

select region, word, spelling, status, head, confidence, decisions, count(*) over () as total
from words
where
    region = coalesce($region, region)
    and ($head = '' or contains(' ' || array_to_string(heads, ' '), ' ' || $head))
    and coalesce(confidence, 0) between $lowest and $highest
order by usefulness desc, region asc, word asc
limit $most offset $skipped
