-- One row per line of the original thesaurus, with its words exactly as given.
select code, words from thesaurus_groups
