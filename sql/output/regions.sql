-- One row per region, with its sizes and the language tag of its text.
with scripts as (
    select
        region,
        sum(frequency)::bigint as words,
        sum(if(spelling != word, frequency, 0)) > 0.1 * sum(frequency) as is_traditional
    from region_words
    group by region
),

added as (
    select distinct region from added_entries
    where region is not null
),

listed as (
    select region, count(*) as regional, arg_min(spelling, rank, 14) as keywords from regional_words
    group by region
)

select
    region,
    if(coalesce(scripts.is_traditional, region in ('HK', 'MO', 'TW')), 'zh-Hant', 'zh-Hans')
    || if(regexp_full_match(region, '[A-Z]{2}'), '-' || region, '') as lang,
    coalesce(scripts.words, 0) as words,
    coalesce(listed.regional, 0) as regional,
    coalesce(listed.keywords, []) as keywords
from scripts
full join added using (region)
left join listed using (region)
order by region
