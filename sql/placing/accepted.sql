-- One row per word and head that a person has accepted.
select distinct word, left(code, 4) as head
from added_entries
where status = 'accepted'
order by word, head
