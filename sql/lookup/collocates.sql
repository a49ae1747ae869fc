-- One row per region and each of a word's ten best collocates there.
select region, spelling as collocate, frequency, log_dice
from collocates_by_id($word_id)
where frequency > 1
qualify row_number() over (partition by region order by log_dice desc, collocate asc) <= 10
order by region asc, log_dice desc, collocate asc
