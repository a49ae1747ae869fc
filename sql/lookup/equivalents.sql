-- One row per likely equivalent of a word in another region.
select region, other_region, other_spelling as equivalent, score
from equivalents
where word = $word and score >= 0.2
order by region, other_region, rank
