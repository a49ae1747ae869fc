-- One row per word of each dictionary's link: `core` first, since its ids name the concepts, then the user's.
select
    dictionary_links.* exclude (head),  -- noqa: RF02
    -- The heads of `core` are Cilin's, and another thesaurus may use their codes for other things.
    case when thesaurus_categories.is_cilin or not dictionaries.is_built_in then dictionary_links.head end
        as head,
    not dictionaries.is_built_in as is_own
from dictionary_links
left join thesaurus_categories on dictionary_links.head = thesaurus_categories.code
inner join dictionaries on dictionary_links.dictionary = dictionaries.name
order by dictionaries.name != 'core', dictionaries.is_built_in, dictionaries.name, dictionary_links.place
