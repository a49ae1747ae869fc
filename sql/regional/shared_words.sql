-- One row per word of `new_words` that is merely new: all regions use it, however much one talks about it.
with rates as (
    select region, word, per_million from region_words
    union all
    select region, word, per_million from reference_frequencies
),

best_rates as (
    select region, word, max(per_million) as rate, max(max(per_million)) over (partition by word) as top
    from rates
    where word in (select new_words.word from new_words)
    group by region, word
),

unmarked as (
    select word from dictionary_entries
    where word in (select new_words.word from new_words)
    group by word
    having
        not bool_or(
            regexp_matches(array_to_string(glosses, '/'), '\((Tw|PRC|HK|Hong Kong|Cantonese|dialect)\)')
        )
),

counted as (
    -- The Mainland and another region, or any three; two if CC-CEDICT has it without a region. Macao follows
    -- Hong Kong too closely to count.
    select word from best_rates
    where rate >= top / $spread and region != 'MO'
    group by word
    having
        count(*)
        >= case when bool_or(region = 'CN') or word in (select unmarked.word from unmarked) then 2 else 3 end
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
