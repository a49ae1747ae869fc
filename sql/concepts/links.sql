-- One row per word of each dictionary's link: `core` first, since its ids name the concepts, then the user's.
select dictionary_links.*, not dictionaries.is_built_in as is_own
from dictionary_links
inner join dictionaries on dictionary_links.dictionary = dictionaries.name
order by dictionaries.name != 'core', dictionaries.is_built_in, dictionaries.name, dictionary_links.place
