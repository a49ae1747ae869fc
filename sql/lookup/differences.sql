-- One row per pair of regions that use a word differently.
select
    region,
    array_to_string(contexts, ' ') as contexts,
    other_region,
    array_to_string(other_contexts, ' ') as other_contexts,
    difference
from word_differences
where word = $word
order by difference desc, region asc, other_region asc
