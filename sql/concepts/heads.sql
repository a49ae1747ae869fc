-- One row per word of the original thesaurus among `words`, with its heads.
select identity as word, list(distinct left(code, 4)) as heads
from thesaurus_words
where identity in (select unnest($words::varchar[]))
group by identity
