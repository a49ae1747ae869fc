-- One row per cluster of a run: its typical verbs, and the frames, fillers and subclass of its members.
with members as (
    select memberships.cluster, memberships.verb, memberships.membership, frequent.uses, frequent.word_id
    from memberships
    inner join frequent on memberships.verb = frequent.verb
    where memberships.run = $run and memberships.membership >= 0.1
),

typical as (
    select * from members
    qualify
        row_number()
            over (
                partition by cluster order by round(membership, 6) * ln(1 + least(uses, 2000)) desc, verb asc
            )
        <= 15
),

verb_lists as (
    select cluster, list(verb order by round(membership, 6) * ln(1 + uses) desc, verb asc) as verbs
    from typical
    group by cluster
),

frame_weights as (
    select
        typical.cluster,
        verb_frames.frame,
        round(sum(typical.membership * verb_frames.probability), 6) as weight
    from typical
    inner join verb_frames on typical.verb = verb_frames.verb
    group by all
),

frame_lists as (
    select cluster, arg_min(frame, (-weight, frame), 3) as frames from frame_weights
    group by cluster
),

filler_counts as (
    select
        typical.cluster,
        typical.verb,
        coalesce(verb_uses.object_id, verb_uses.subject_id) as word_id,
        count(*) / any_value(typical.uses) as share
    from verb_uses
    inner join typical on verb_uses.verb_id = typical.word_id
    group by all
),

filler_weights as (
    -- The root favours a filler that many of the verbs take over one that a single verb always takes.
    select filler_counts.cluster, words.word, round(sum(sqrt(filler_counts.share)), 6) as weight
    from filler_counts
    inner join words on filler_counts.word_id = words.word_id
    group by all
),

filler_lists as (
    select cluster, arg_min(word, (-weight, word), 6) as fillers from filler_weights
    group by cluster
),

filed as (
    select distinct identity as verb, left(code, 2) as code from thesaurus_words
    where code[1] between 'F' and 'J'
),

totals as (
    select
        members.cluster,
        sum(members.membership) filter (members.verb in (select filed.verb from filed)) as filed_weight,
        count(typical.verb) as typical_verbs
    from members
    left join typical on members.cluster = typical.cluster and members.verb = typical.verb
    group by members.cluster
),

subclass_weights as (
    select
        members.cluster,
        filed.code,
        round(sum(members.membership), 6) as weight,
        count(typical.verb) as typical_verbs
    from members
    inner join filed on members.verb = filed.verb
    left join typical on members.cluster = typical.cluster and members.verb = typical.verb
    group by all
),

subclasses as (
    -- A subclass that is merely the commonest would misname most of the verbs.
    select held.cluster, arg_min(held.code, (-held.weight, held.code)) as subclass
    from subclass_weights as held
    inner join totals on held.cluster = totals.cluster
    where 2 * held.weight > totals.filed_weight + 1e-5 and 2 * held.typical_verbs > totals.typical_verbs
    group by held.cluster
)

select
    $run as run,
    verb_lists.cluster,
    verb_lists.verbs,
    coalesce(frame_lists.frames, []) as frames,
    coalesce(filler_lists.fillers, []) as fillers,
    subclasses.subclass
from verb_lists
left join frame_lists on verb_lists.cluster = frame_lists.cluster
left join filler_lists on verb_lists.cluster = filler_lists.cluster
left join subclasses on verb_lists.cluster = subclasses.cluster
