-- Removes the sentences of files that turned out to be repeats or to hold no Chinese.
delete from sentences
where corpus_id = $corpus_id and source_id not in (select sources.source_id from sources)
