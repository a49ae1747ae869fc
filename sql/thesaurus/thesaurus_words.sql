-- One row per group and word of the thesaurus.
with listed as (
    select code, unnest(words) as word, generate_subscripts(words, 1) as position from thesaurus_groups
)

select code, word, fold_words(word) as identity, min(position) as position
from listed
group by code, word
order by code, position
