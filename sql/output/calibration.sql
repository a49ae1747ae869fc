-- One row per test and fifth of the probability scale: how sure the ranker was, and how often right.
select test, [round(avg(score), 6), avg(coalesce(rank = 1, false)::integer)] as point
from test_ranks
where method = 'hybrid' and level = 'head' and test in ('gold', 'held-out')
group by test, least(floor(score * 5), 4)
having count(*) >= 5
order by test, point
