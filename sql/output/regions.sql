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
    select
        region,
        count(distinct word) filter (status = 'proposed') as proposed,
        count(distinct word) filter (status = 'accepted') as accepted
    from added_entries
    where region is not null
    group by region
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
    coalesce(listed.keywords, []) as keywords,
    coalesce(added.proposed, 0) as proposed,
    coalesce(added.accepted, 0) as accepted
from scripts
full join added using (region)
left join listed using (region)
order by region
