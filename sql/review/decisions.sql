-- One row per new decision. Its spelling is the region's own if the corpora have it, else as typed.
with given as (
    select unnest($rows) as item, generate_subscripts($rows, 1) as place
)

select
    (select coalesce(max(decisions.decision_id), 0) from decisions) + given.place as decision_id,
    given.item['region'] as region,
    given.item['word'] as word,
    coalesce(region_words.spelling, given.item['typed']) as spelling,
    given.item['codes']::varchar[] as codes,
    given.item['judge'] as judge,
    $now as decided_at
from given
left join
    region_words
    on given.item['region'] = region_words.region and given.item['word'] = region_words.word
