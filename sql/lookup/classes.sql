-- One row per cluster that a verb belongs to, or one row that says why it has none.
with uses as (
    select sum(frequency)::bigint as uses from frame_counts
    where verb = $word
),

ours as (
    select memberships.cluster, memberships.membership, verb_clusters.name, verb_clusters.verbs
    from memberships
    inner join
        verb_clusters
        on memberships.run = verb_clusters.run and memberships.cluster = verb_clusters.cluster
    where memberships.run = 'build' and memberships.verb = $word and memberships.membership >= 0.1
)

select
    uses.uses,
    (
        select polysemy_scores.polysemy from polysemy_scores
        where polysemy_scores.verb = $word
    ) as polysemy,
    ours.cluster,
    ours.membership,
    ours.name,
    coalesce(array_to_string(ours.verbs[:8], ' '), 'too few uses to be clustered') as typical_verbs
from uses
left join ours on true
where uses.uses > 0
order by ours.membership desc
