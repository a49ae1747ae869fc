-- One row per region that a corpus or an edit has.
select region from corpora
union
select region from edits
where region is not null and not is_undone
order by region
