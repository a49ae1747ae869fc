-- One row per score.
select * from results
order by experiment, condition, measure
