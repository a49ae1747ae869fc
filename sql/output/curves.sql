-- One row per method, level and region of a test: its top-N accuracy for N from 1 to 100. Region '' is all.
with ranks as (
    select method, level, unnest([region, '']) as region, rank from test_ranks
    where test = $test
),

points as (
    select
        ranks.method,
        ranks.level,
        ranks.region,
        cuts.n,
        count(*) filter (ranks.rank <= cuts.n) / count(*) as accuracy,
        count(*) as words
    from ranks
    cross join (select unnest(range(1, 101)) as n) as cuts
    group by all
)

select method, level, region, any_value(words) as words, list([n, accuracy] order by n) as points
from points
group by method, level, region
order by region, method, level
