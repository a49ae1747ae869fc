-- One row per suggestion for each of the `wanted`: a head, a group or concept, or another region's word.
with wanted as (
    select
        unnest(
            from_json(
                $wanted, '[{"place": "integer", "region": "varchar", "word": "varchar", "head": "varchar"}]'
            ),
            max_depth := 2
        )
),

ranked as materialized (
    select wanted.place, rankings.level, rankings.rank, rankings.code, rankings.score
    from wanted
    inner join rankings on wanted.region = rankings.region and wanted.word = rankings.word
    where rankings.level = 'group' or (rankings.method = 'hybrid' and rankings.level = 'head')
),

concept_lines as materialized (
    select
        concepts.concept_id as code,
        concepts.head,
        concepts.gloss,
        concept_words.word,
        concept_words.spelling,
        concept_words.place as position
    from concepts
    inner join concept_words on concepts.concept_id = concept_words.concept_id
    where concepts.head is not null
),

members as materialized (
    select
        code,
        left(code, 4) as head,
        null as gloss,
        identity as word,
        thesaurus_words.word as spelling,
        position
    from thesaurus_words
    union all
    select code, head, gloss, word, arg_min(spelling, position) as spelling, min(position) as position
    from concept_lines
    group by code, head, gloss, word
),

-- The head that a word stands under comes first, though a dictionary and not the model may have chosen it.
heads as (
    select wanted.place, 0 as rank, wanted.head as code, ranked.score
    from wanted
    left join ranked on wanted.place = ranked.place and wanted.head = ranked.code
    union all
    select ranked.place, ranked.rank, ranked.code, ranked.score
    from ranked
    inner join wanted on ranked.place = wanted.place and ranked.code is distinct from wanted.head
    where ranked.level = 'head'
),

others as (
    select
        wanted.place,
        wanted.word,
        wanted.head,
        equivalents.other_word,
        list(equivalents.other_region order by equivalents.score desc, equivalents.other_region asc)
            as regions,
        arg_min(equivalents.other_spelling, (-equivalents.score, equivalents.other_region)) as spelling,
        max(equivalents.score) as score
    from wanted
    inner join equivalents on wanted.region = equivalents.region and wanted.word = equivalents.word
    where equivalents.score >= 0.2
    group by all
),

-- An equivalent brings the word to its own head: that of a line they share, or else the likeliest.
other_lines as (
    select others.place, others.other_word, members.code, members.head
    from others
    inner join members on others.other_word = members.word
    left join members as own on members.code = own.code and others.word = own.word
    left join ranked on others.place = ranked.place and members.head = ranked.code
    qualify row_number() over (
        partition by others.place, others.other_word
        order by own.word is null asc, ranked.score desc nulls last, members.code asc
    ) = 1
),

suggested as materialized (
    select place, 'heads' as kind, rank, code, code as head, score, null as spelling, [] as regions from heads
    union all
    select place, 'groups' as kind, rank, code, null as head, score, null as spelling, [] as regions
    from ranked
    where level = 'group'
    union all
    select
        others.place,
        'equivalents' as kind,
        -others.score as rank,
        other_lines.code,
        coalesce(other_lines.head, others.head) as head,
        others.score,
        others.spelling,
        others.regions
    from others
    left join other_lines on others.place = other_lines.place and others.other_word = other_lines.other_word
),

-- A head is shown by the first words of its original lines.
head_words as (
    select head, spelling, min((position, code)) as turn
    from members
    where head in (select suggested.code from suggested) and starts_with(code, head)
    group by head, spelling
),

samples as (
    select code, any_value(head) as head, any_value(gloss) as gloss, arg_min(spelling, position, 12) as words
    from members
    where code in (select suggested.code from suggested)
    group by code
    union all
    select head as code, head, null as gloss, arg_min(spelling, turn, 12) as words
    from head_words
    group by head
)

select
    suggested.place,
    suggested.kind,
    suggested.code,
    thesaurus_categories.code as head,
    thesaurus_categories.name,
    samples.gloss,
    suggested.score,
    suggested.spelling,
    suggested.regions,
    coalesce(samples.words, []) as members
from suggested
left join samples on suggested.code = samples.code
inner join thesaurus_categories on coalesce(suggested.head, samples.head) = thesaurus_categories.code
qualify
    row_number() over (
        partition by suggested.place, suggested.kind order by suggested.rank, suggested.spelling
    ) <= case when suggested.kind = 'equivalents' then 3 else 5 end
order by suggested.place, suggested.kind, suggested.rank, suggested.spelling
