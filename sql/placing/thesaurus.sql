-- One row per group and word of the original thesaurus.
select distinct identity as word, code, left(code, 4) as head
from thesaurus_words
order by code, word
