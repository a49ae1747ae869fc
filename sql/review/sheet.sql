-- One row per word of the review queue, the most useful first.
with queue as (
    select * from review_queue
    where region = coalesce($region, region)
    order by usefulness desc, region asc, word asc
    limit $most
),

candidates as (
    select
        region,
        word,
        list(code || ' ' || name || ' (' || round(100 * score)::integer || '%)' order by rank) as items
    from placements
    where method = 'hybrid' and level = 'head' and rank <= 3
    group by region, word
),

suggested as (
    select
        region,
        word,
        list(code || ' ' || name || ' (' || round(100 * score)::integer || '%)' order by rank) as items
    from group_suggestions
    group by region, word
),

others as (
    select
        region,
        word,
        string_agg(other_region || ':' || other_spelling, ', ' order by other_region) as equivalents
    from equivalents
    where rank = 1 and score >= 0.5
    group by region, word
)

select
    queue.region,
    queue.spelling as word,
    candidates.items[1] as candidate_1,
    candidates.items[2] as candidate_2,
    candidates.items[3] as candidate_3,
    suggested.items[1] as group_1,
    suggested.items[2] as group_2,
    suggested.items[3] as group_3,
    suggested.items[4] as group_4,
    suggested.items[5] as group_5,
    queue.status,
    queue.frequency,
    array_to_string(ranking_evidence.neighbours, ' ') as neighbours,
    others.equivalents,
    ranking_evidence.examples[1] as example_1,
    ranking_evidence.examples[2] as example_2
from queue
left join candidates on queue.region = candidates.region and queue.word = candidates.word
left join suggested on queue.region = suggested.region and queue.word = suggested.word
left join others on queue.region = others.region and queue.word = others.word
left join ranking_evidence on queue.region = ranking_evidence.region and queue.word = ranking_evidence.word
order by queue.usefulness desc, queue.region asc, queue.word asc
