-- One row per trial: are the listed strings words, are the words listed, and do they enter at the right head?
with strings as (
    select region, word, bool_or(kind = 'word') as is_word, flatten(list(codes)) as codes
    from judged
    group by region, word
),

best as (
    select region, word, arg_max(left(code, 4), confidence) as head from proposals
    group by region, word
),

outcomes as (
    select
        strings.is_word,
        key_words.word is not null as is_listed,
        best.head is not null as is_entered,
        list_contains(strings.codes, best.head) as is_right
    from strings
    left join key_words on strings.region = key_words.region and strings.word = key_words.word
    left join best on strings.region = best.region and strings.word = best.word
)

select 'regional-words' as experiment, 'listed' as condition, 'precision' as measure, is_word as is_hit
from outcomes
where
    is_listed and exists (
        select 1 from strings
        where not strings.is_word
    )
union all
select 'regional-words' as experiment, 'listed' as condition, 'recall' as measure, is_listed as is_hit
from outcomes
where is_word
union all
select 'regional-words' as experiment, 'entered' as condition, 'precision' as measure, is_right as is_hit
from outcomes
where is_word and is_entered
union all
select 'regional-words' as experiment, 'entered' as condition, 'recall' as measure, is_entered as is_hit
from outcomes
where is_word
