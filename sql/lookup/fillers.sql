-- One row per slot of a verb, with its most typical fillers.
select slot, array_to_string(arg_min(filler, (-log_dice, filler), 8), ' ') as fillers
from verb_fillers
where verb = $word and frequency > 1
group by slot
order by sum(frequency) desc, slot asc
