-- One row per region and each of a verb's six commonest frames there.
select region, frame, frequency, probability, example
from regional_frames
where verb = $word
qualify row_number() over (partition by region order by frequency desc, frame asc) <= 6
order by region asc, frequency desc, frame asc
