-- One row per dictionary among $names.
select name, credit, licence from dictionaries
where is_on and list_contains($names::varchar[], name)
order by name
