-- One row per ranked category of `found`, with its name, in the order in which the words were asked.
select found.word, found.rank, found.code, thesaurus_categories.name, found.score
from found
inner join asked on found.word = asked.word
inner join thesaurus_categories on found.code = thesaurus_categories.code
order by asked.index, found.rank
