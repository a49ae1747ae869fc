-- Removes what a file that has grown shares with its earlier self, and returns one row per sentence removed.
-- That is a file of the region with the same name, nine tenths of whose sentences are in the new one.
with files as (
    select sources.source_id, parse_filename(sources.path) as name, sources.corpus_id = $corpus_id as is_new
    from sources
    left join corpora on sources.corpus_id = corpora.corpus_id
    where sources.corpus_id = $corpus_id or corpora.region = $region
    qualify
        bool_or(is_new) over (partition by parse_filename(sources.path))
        and not bool_and(is_new) over (partition by parse_filename(sources.path))
),

wordings as (
    select files.*, hash(sentences.text) as wording, list(sentences.sentence_id) as ids
    from sentences
    inner join files on sentences.source_id = files.source_id
    group by all
),

sizes as (
    select source_id, count(*) as size from wordings
    group by source_id
),

shared as (
    select later.source_id, later.wording, later.ids, len(earlier.ids) as copies
    from wordings as later
    inner join wordings as earlier on later.name = earlier.name and later.wording = earlier.wording
    inner join sizes on earlier.source_id = sizes.source_id
    where later.is_new and not earlier.is_new
    qualify count(*) over (partition by later.source_id, earlier.source_id) >= 0.9 * sizes.size
),

repeats as (
    select unnest(list_slice(list_sort(any_value(ids)), 1, sum(copies)::bigint)) as sentence_id
    from shared
    group by source_id, wording
)

delete from sentences
where sentence_id in (select repeats.sentence_id from repeats)
returning source_id
