-- One row per region and each of its three best heads for a word.
select region, rank, code, name, score
from placements
where word = $word and method = 'hybrid' and level = 'head' and rank <= 3
order by region, rank
