-- One row per word, head and line of a dictionary that files it there. A judged word has no line.
-- A head that a concept only takes from its words is left out: it would give a held-out word's head away.
with filed as (
    select dictionary, word, head, dictionary || ' ' || link_id as code from dictionary_links
    union all
    select dictionary, word, head, null as code from dictionary_places
)

select distinct filed.word, filed.code, filed.head
from filed
inner join thesaurus_categories on filed.head = thesaurus_categories.code
where
    (thesaurus_categories.is_cilin or filed.dictionary != 'core')
    and filed.head in (select left(thesaurus_words.code, 4) from thesaurus_words)
order by filed.word, filed.code, filed.head
