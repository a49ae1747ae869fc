-- One row per score.
select * from evaluations
order by experiment, condition, measure
