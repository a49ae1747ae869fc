-- One row per word of the original thesaurus, exactly as given: in order, and with repeats.
select code, spelling from thesaurus_groups, unnest(words) with ordinality as given (spelling, place)
order by code, place
