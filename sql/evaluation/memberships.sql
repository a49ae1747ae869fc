-- One row per verb and class of the lexicon.
select verb, cluster, membership from memberships
where run = 'build'
