-- One row per region that a corpus, a dictionary or an edit has.
select region from corpora
union
select region from dictionary_links
union
select unnest([region, other_region]) as region from edits
where other_region is not null and not is_undone
union
select region from edits
where region is not null and not is_undone
order by region
