-- One row per decision in force.
select region, word, codes, judge from current_decisions
