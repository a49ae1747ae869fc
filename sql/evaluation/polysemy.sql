-- One row per verb that has a polysemy score.
select verb, uses, polysemy from verbs
where polysemy is not null
order by verb
