-- One row per region and group that a word might join.
select region, rank, code, name, score from group_suggestions
where word = $word
order by region, rank
