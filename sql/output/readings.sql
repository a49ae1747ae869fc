-- One row per dictionary entry for a spelling in `wanted`, unless it only points to another way to write it.
select
    dictionary_entries.simplified as spelling,
    dictionary_entries.traditional,
    array_to_string(dictionary_entries.glosses, '; ') as glosses,
    dictionary_entries.dictionary
from dictionary_entries
semi join wanted on dictionary_entries.simplified = wanted.spelling
where
    not regexp_matches(
        dictionary_entries.glosses[1], '^(\([^)]*\) )?((\w+ )?variant of|used in|see |also written)'
    )
    or (len(dictionary_entries.glosses) > 1 and starts_with(dictionary_entries.glosses[1], 'used in'))
