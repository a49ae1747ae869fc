-- One row per induced frame, the commonest first.
select frame, verbs, frequency, frequency / sum(frequency) over () as share
from frame_inventory
order by frequency desc, frame asc
