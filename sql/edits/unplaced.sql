-- One row per head that one of the `words` is accepted under, but that has no free code for its line.
select distinct entry_lines.head from entry_lines
anti join new_lines on entry_lines.head = new_lines.head and entry_lines.line = new_lines.line
where
    entry_lines.line = 'accepted'
    and entry_lines.word in (select unnest($words::varchar[]))
    and entry_lines.head in (select thesaurus_categories.code from thesaurus_categories)
order by entry_lines.head
