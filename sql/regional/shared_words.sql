-- One row per word of `new_words` that is merely new: all regions use it, however much one talks about it.
with rates as (
    select region, word, frequency, per_million from region_words
    union all
    select region, word, frequency, per_million from reference_frequencies
),

best_rates as (
    select region, word, max(per_million) as rate, max(max(per_million)) over (partition by word) as top
    from rates
    where frequency >= 2 and word in (select new_words.word from new_words)
    group by region, word
),

counted as (
    select word from best_rates
    where rate >= top / $spread
    group by word
    having count(*) >= 3 and bool_or(region = 'CN') and bool_or(region = 'TW')
),

judged as (
    select word, bool_and(region is null) as is_shared from dictionary_places
    group by word
    union all
    select word, list_has_all(list(region), ['CN', 'HK', 'TW']) as is_shared from concept_members
    where not is_edited and sources[1] = 'core'
    group by word
)

select new_words.word
from new_words
left join judged on new_words.word = judged.word
group by new_words.word
having coalesce(bool_and(judged.is_shared), new_words.word in (select counted.word from counted))
