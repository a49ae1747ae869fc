-- One row per region and line to which a word was added, with the code by which `accept` would keep it there.
select
    added_entries.region,
    added_entries.spelling,
    added_entries.status,
    added_entries.confidence,
    case
        when
            added_entries.code not like '%@'
            and added_entries.code in (select thesaurus_words.code from thesaurus_words)
            then added_entries.code
        else left(added_entries.code, 4)
    end as code
from added_entries
where added_entries.word = $word
order by added_entries.region, added_entries.code
