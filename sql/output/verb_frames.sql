-- One row per verb, with its kept frames, the commonest first.
select verb, list(frame order by frequency desc, frame asc) as frames
from verb_frames
group by verb
