-- One row per file that a region already has, with its corpus.
select sources.digest, corpora.name
from sources
inner join corpora on sources.corpus_id = corpora.corpus_id
where corpora.region = $region
