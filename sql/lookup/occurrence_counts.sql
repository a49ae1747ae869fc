-- One row per region whose sentences hold a string which is no token, with the columns of concordance_counts.
select corpora.region, null::varchar as frame, count(*) as lines
from sentences
inner join corpora on sentences.corpus_id = corpora.corpus_id
where
    corpora.region = coalesce($region, corpora.region)
    and corpora.name = coalesce($corpus, corpora.name)
    and list_bool_or([contains(sentences.text, spelling) for spelling in $spellings])  -- noqa: RF02
group by corpora.region
order by corpora.region
