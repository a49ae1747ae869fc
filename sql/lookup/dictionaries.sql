-- One row per dictionary, with its size and its terms.
select
    dictionaries.name,
    dictionaries.is_on,
    (
        select count(*) from dictionary_entries
        where dictionary_entries.dictionary = dictionaries.name
    )
    + (
        select count(distinct dictionary_places.word) from dictionary_places
        where dictionary_places.dictionary = dictionaries.name
    ) as entries,
    (
        select count(distinct dictionary_links.link_id) from dictionary_links
        where dictionary_links.dictionary = dictionaries.name
    ) as links,
    dictionaries.licence,
    dictionaries.credit
from dictionaries
order by dictionaries.name
