-- One row per test, region and word, with every category that any judge gave it.
with held_out_regions as (
    -- Each held-out word is tested in one of the regions that use it well, not always the largest.
    select word, arg_min(region, (-least(frequency, 10), md5(region || word))) as region
    from region_words
    where word in (select held_out.word from held_out)
    group by word
),

listed_regions as (
    -- A judged word is tested where it is most at home.
    select word, arg_min(region, (frequency < 5, -per_million, region)) as region
    from region_words
    where word in (select listed.word from listed)
    group by word
),

labels as (
    select 'gold' as test, region, word, unnest(codes) as code from judged
    where kind = 'word'
    union all
    select 'decisions' as test, region, word, unnest(codes) as code from decided
    union all
    select 'inherited' as test, region, word, unnest(codes) as code from gold_equivalents
    where word not in (select thesaurus_words.identity from thesaurus_words)
    union all
    select 'judged' as test, listed_regions.region, listed.word, listed.head as code
    from listed
    inner join listed_regions on listed.word = listed_regions.word
    union all
    select
        'held-out' as test,
        held_out_regions.region,
        held_out_regions.word,
        left(thesaurus_words.code, 4) as code
    from held_out_regions
    inner join thesaurus_words on held_out_regions.word = thesaurus_words.identity
)

select
    labels.test,
    labels.region,
    labels.word,
    coalesce(any_value(region_words.frequency), 0) as frequency,
    list(distinct labels.code order by labels.code) as codes
from labels
left join region_words on labels.region = region_words.region and labels.word = region_words.word
group by labels.test, labels.region, labels.word
order by labels.test, labels.region, labels.word
