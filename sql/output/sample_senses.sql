-- One row per sense of the gold list's six verbs with the most classes, among those of 200 uses.
with shown as (
    select senses.verb
    from senses
    inner join gold on senses.verb = gold.verb
    where
        senses.share >= 0.1
        and senses.verb in (
            select frame_counts.verb from frame_counts
            group by frame_counts.verb
            having sum(frame_counts.frequency) >= 200
        )
    group by senses.verb
    order by count(*) desc, max(len(gold.codes)) desc, senses.verb asc
    limit 6
)

select verb_senses.* from verb_senses
semi join shown on verb_senses.verb = shown.verb
where verb_senses.share >= 0.1
order by verb_senses.verb asc, verb_senses.share desc, verb_senses.cluster asc
