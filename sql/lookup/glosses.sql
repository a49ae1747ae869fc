-- One row per dictionary entry of a word.
select spelling, pinyin, array_to_string(glosses, '; ') as senses, source from glosses
where word = $word
order by source, pinyin, spelling
