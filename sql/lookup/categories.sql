-- One row per entry of a word, with the other words of its line.
with entries as materialized (
    select * from thesaurus_entries
    where left(code, 4) in (
        select left(thesaurus_words.code, 4) from thesaurus_words
        where thesaurus_words.identity = $word
        union all
        select left(proposals.code, 4) from proposals
        where proposals.word = $word
        union all
        select dictionary_places.head from dictionary_places
        where dictionary_places.word = $word
        union all
        select concept_places.head from concept_places
        where concept_places.word = $word
        union all
        select left(unnest(edit_log.codes), 4) from edit_log
        where edit_log.word = $word
    )
),

mates as (
    select code, word, min(position) as position from entries
    where identity != $word
    group by code, word
),

lines as (
    select code, array_to_string(list(word order by position, word)[:12], ' ') as words from mates
    group by code
)

select
    entries.code,
    thesaurus_categories.name as head,
    entries.status,
    entries.region,
    entries.confidence,
    if(entries.code like '%=', lines.words, null) as synonyms,
    if(entries.code like '%#', lines.words, null) as related
from entries
inner join thesaurus_categories on left(entries.code, 4) = thesaurus_categories.code
left join lines on entries.code = lines.code
where entries.identity = $word
order by entries.code, entries.region
