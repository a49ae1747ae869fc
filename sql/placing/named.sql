-- One row per ranked category or group of `found`, with its name, in the order in which the words were asked.
select
    found.word,
    found.rank,
    found.code,
    coalesce(group_names.name, thesaurus_categories.name) as name,
    found.score
from found
inner join asked on found.word = asked.word
left join thesaurus_categories on found.code = thesaurus_categories.code
left join group_names on found.code = group_names.code and found.level = 'group'
order by asked.index, found.rank
