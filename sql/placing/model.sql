-- One row per array of a fitted model.
select part, data from models
where model = $name
