-- One row per trial: is a gold category among a test word's first N, under each condition?
with conditions as (
    select
        test,
        rank,
        unnest([
            method || '-' || level,
            if(method = 'hybrid', 'hybrid-' || level || '-' || lower(region), null),
            if(method = 'hybrid', 'hybrid-' || level || '-' || case
                when frequency < 30 then 'under-30' when frequency < 100 then '30-to-99' else '100-or-more'
            end, null),
            -- The paper's names: level, target region, and the region of the category vectors.
            if(level = 'head', 'Head-', 'Sub-') || lower(region) || case
                when method = 'cosine' then '-' || lower(region)
                when method = 'cosine-duplicates' then '-' || lower(region) || '-duplicates'
                when method = 'cosine-mainland' and region != 'CN' then '-cn'
            end
        ]) as condition
    from test_ranks
)

select
    conditions.test || '-placement' as experiment,
    conditions.condition,
    'top-' || cuts.n as measure,
    coalesce(conditions.rank <= cuts.n, false) as is_hit
from conditions
cross join (select unnest([1, 5, 10, 15, 50, 100]) as n) as cuts
where conditions.condition is not null
