-- One row per region and each of its six most frequent test words.
select region, word, rank, by_duplicates, by_source
from rank_changes
where test = $test and level = 'subclass' and rank is not null
qualify row_number() over (partition by region order by frequency desc, word asc) <= 6
order by region asc, frequency desc, word asc
