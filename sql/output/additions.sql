-- One row per region, for the new words that it alone has; then those of several, of all, and the total.
with new_words as (
    select
        word,
        arg_min(status, list_position(['accepted', 'listed', 'proposed'], status)) as status,
        case
            when bool_or(region is null) then 'shared'
            when count(distinct region) > 1 then 'several'
            else 'one'
        end as reach,
        case when reach = 'one' then min(region) end as sole_region
    from added_entries
    where word not in (select thesaurus_words.identity from thesaurus_words)
    group by word
)

select
    reach,
    sole_region as region,
    count(*) filter (status = 'listed') as listed,
    count(*) filter (status = 'proposed') as proposed,
    count(*) filter (status = 'accepted') as accepted,
    count(*) as words
from new_words
group by grouping sets ((reach, sole_region), ())
order by reach nulls last, sole_region
