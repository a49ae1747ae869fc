-- One row per decision in force on a word.
select
    region,
    if(len(codes) = 0, 'rejected', array_to_string(codes, ' ')) as decision,
    judge,
    strftime(decided_at, '%Y-%m-%d %H:%M UTC') as decided_at
from current_decisions
where word = $word
order by region
