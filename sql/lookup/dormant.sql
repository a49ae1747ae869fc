-- One row per accepted word whose head the present thesaurus lacks.
with accepted as (
    select region, word, unnest(codes) as code from current_decisions
)

select region, word, code
from accepted
where left(code, 4) not in (select thesaurus_categories.code from thesaurus_categories)
order by region, word, code
