-- One row per sense of a verb, the commonest first.
select
    cluster,
    name,
    share,
    array_to_string(regions, ' ') as commoner_in,
    array_to_string(frames[:2], ', ') as frames,
    array_to_string(fillers, ' ') as fillers,
    examples[1] as example
from verb_senses
where verb = $word
order by share desc, cluster asc
