-- One row per region among `regions`: how it writes a word, how often, and what people have said of it there.
with regions as (
    select unnest($regions::varchar[]) as region
),

uses as (
    select region, spelling, frequency from region_words
    where word = $word
),

decisions as (
    select region, spelling, codes from current_decisions
    where word = $word
),

contents as (
    select * from entry_contents
    where word = $word
)

select
    regions.region,
    coalesce(decisions.spelling, contents.spelling, uses.spelling) as spelling,
    coalesce(uses.frequency, 0) as frequency,
    decisions.codes as decision,
    contents.definition,
    contents.pronunciation,
    contents.note,
    coalesce(contents.examples, []) as examples
from regions
left join uses on regions.region = uses.region
left join decisions on regions.region = decisions.region
left join contents on regions.region = contents.region
order by regions.region
