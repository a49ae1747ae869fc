-- One row per word of the twelve whose use differs most between two regions.
select * from usage_differences
order by difference desc, word asc, region asc, other_region asc
limit 12
