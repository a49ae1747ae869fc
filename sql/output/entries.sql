-- One row per thesaurus entry that passes the filters. Original words belong to every region.
select
    if(entries.status = 'original', entries.spelling, entries.word) as word,
    entries.spelling,
    entries.code,
    left(entries.code, 4) as head,
    thesaurus_categories.name as head_name,
    entries.region,
    entries.status,
    entries.confidence
from thesaurus_entries as entries
inner join thesaurus_categories on left(entries.code, 4) = thesaurus_categories.code
where
    (
        entries.region is null
        or len($regions::varchar[]) = 0
        or list_contains($regions::varchar[], entries.region)
    )
    and (len($statuses::varchar[]) = 0 or list_contains($statuses::varchar[], entries.status))
    and coalesce(entries.confidence, 1) >= $confidence
order by entries.code, entries.position, entries.word, entries.region
