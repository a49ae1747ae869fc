-- One row per region, verb and class: the sampled uses that the class explains best.
select corpora.region, verb_rows.verb, explained.cluster, count(*) as frequency
from explained
inner join corpora on explained.corpus_id = corpora.corpus_id
inner join verb_rows on explained.row = verb_rows.row
group by all
order by verb_rows.verb, explained.cluster, corpora.region
