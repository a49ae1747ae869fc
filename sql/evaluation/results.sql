-- One row per measure of `trials`: the share of hits, with Wilson's 95% interval.
with shares as (
    select experiment, condition, measure, avg(is_hit::integer) as value, count(*) as items
    from trials
    group by experiment, condition, measure
),

margins as (
    select *, 1.96 * sqrt(value * (1 - value) / items + 0.9604 / items / items) as margin from shares
)

select
    experiment,
    condition,
    measure,
    value,
    -- With no hit, or no miss, rounding would put a bound just beside the value.
    case when value = 0 then 0 else (value + 1.9208 / items - margin) / (1 + 3.8416 / items) end as low,
    case when value = 1 then 1 else (value + 1.9208 / items + margin) / (1 + 3.8416 / items) end as high,
    items
from margins
