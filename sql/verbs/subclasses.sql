-- One row per word with a sense in the thesaurus's verb classes, F to J.
select
    identity as verb,
    list(distinct left(code, 2) order by left(code, 2)) as codes
from thesaurus_words
where code[1] between 'F' and 'J'
group by identity
order by identity
