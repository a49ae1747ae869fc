-- One row per common word of CC-CEDICT that nothing files yet, under the region that uses it most. Since
-- it is surely a word, one use is enough. `is_rare` if the counts cannot tell whose it is.
with common as (
    select word from dictionary_entries
    where length(word) > 1
    group by word
    having not bool_or(
        regexp_matches(pinyin, '^[A-Z]')
        or regexp_matches(glosses[1], '^(see |(old |erhua )?variant |used in )')
        or regexp_matches(array_to_string(glosses, '/'), '\((Tw|PRC|HK|Hong Kong|Cantonese|dialect)\)')
    )
),

used as (
    select word, arg_min(region, (-frequency, region)) as region, sum(frequency) as frequency
    from region_words
    where tag in ('noun', 'verb', 'nominal', 'adjective') and word in (select common.word from common)
    group by word
),

taken as (
    select identity as word from thesaurus_words
    union all
    select word from dictionary_places
    union all
    select word from concept_members
    where not is_edited and status = 'listed'
    union all
    select string as word from dictionary_strings
    union all
    select word from listed_words
    where list = 'stop'
)

select used.region, used.word, used.frequency + coalesce(sum(reference_counts.frequency), 0) < 20 as is_rare
from used
anti join taken on used.word = taken.word
left join reference_counts on used.word = reference_counts.word
group by used.region, used.word, used.frequency
