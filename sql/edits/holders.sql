-- One row per region or line that has a word in the thesaurus. `entry_lines` spares numbering the new lines.
select code as holder from thesaurus_words
where identity = $word
union
select coalesce(region, head) as holder from entry_lines
where word = $word
order by holder
