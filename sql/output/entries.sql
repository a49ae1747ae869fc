-- One row per thesaurus entry that passes the filters. Original words belong to every region. A concept's
-- Mainland words stay beside those of the regions asked for, which would else be synonyms of nothing.
with of_concepts as (
    select
        coalesce(concepts.group_code, new_lines.code) as code,
        concept_words.region,
        concept_words.word,
        arg_min(concept_words.source, (concept_words.status, concept_words.concept_id)) as source,
        min(concept_words.status) as status,
        min(concept_words.place) as place
    from concept_words
    inner join concepts on concept_words.concept_id = concepts.concept_id
    left join new_lines on new_lines.line = 'concept ' || concepts.concept_id
    group by all
),

passed as (
    select
        if(entries.status = 'original', entries.spelling, entries.word) as word,
        entries.spelling,
        entries.word as identity,
        entries.code,
        entries.region,
        entries.status,
        entries.confidence,
        entries.position,
        of_concepts.place,
        case
            when entries.status = 'original' then 'thesaurus'
            when entries.status = of_concepts.status then of_concepts.source
            when entries.status = 'accepted' then current_decisions.judge
            when entries.status = 'listed' then 'core'
            else 'model'
        end as source,
        of_concepts.code is not null and thesaurus_groups.code is null as is_concept,
        entries.region is null
        or len($regions::varchar[]) = 0
        or list_contains($regions::varchar[], entries.region) as is_asked_for
    from thesaurus_entries as entries
    left join of_concepts
        on
            entries.code = of_concepts.code
            and entries.region = of_concepts.region
            and entries.word = of_concepts.word
    left join current_decisions
        on entries.region = current_decisions.region and entries.word = current_decisions.word
    left join thesaurus_groups on entries.code = thesaurus_groups.code
    where
        (len($statuses::varchar[]) = 0 or list_contains($statuses::varchar[], entries.status))
        and coalesce(entries.confidence, 1) >= $confidence
)

select
    passed.* exclude (position, place),  -- noqa: RF02
    passed.code as line,
    heads.code as head,
    heads.name as head_name,
    passed.status = 'listed' and passed.source = 'core' as is_model_labelled
from passed
inner join thesaurus_categories as heads on left(passed.code, 4) = heads.code
where
    passed.is_asked_for
    or (
        passed.is_concept
        and passed.region = 'CN'
        and passed.code in (
            select asked.code from passed as asked
            where asked.is_asked_for and asked.is_concept
        )
    )
order by passed.code, passed.position, passed.place, passed.word, passed.region
