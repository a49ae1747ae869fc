-- The extended thesaurus, step by step: whose word goes where, on which line, under which code.

create or replace view concept_places as
select
    concept_words.region,
    concept_words.word,
    concept_words.spelling,
    concepts.head,
    coalesce(concepts.group_code, 'concept ' || concepts.concept_id) as line,
    case when list_contains(decided.codes, concepts.head) then 'accepted' else concept_words.status end
        as status,
    concept_words.confidence
from concept_words
inner join concepts on concept_words.concept_id = concepts.concept_id
left join
    current_decisions as decided
    on concept_words.region = decided.region and concept_words.word = decided.word
where
    concepts.head is not null
    -- A pair of the model's has no line if that would move a word that a dictionary files.
    and concepts.concept_id not in (
        select members.concept_id from concept_members as members
        inner join dictionary_places on members.word = dictionary_places.word
        where members.status = 'proposed'
    )
    -- A person who files the word under other heads takes it off the line.
    and (
        decided.word is null
        or concept_words.status = 'accepted'
        or contains(array_to_string(decided.codes, ' '), concepts.head)
    );
comment on view concept_places is
'The first step to `added_entries`: the words of concepts that have a head.';
comment on column concept_places.region is 'Region code.';
comment on column concept_places.word is 'The word''s identity.';
comment on column concept_places.spelling is 'How the region writes it.';
comment on column concept_places.head is 'The head.';
comment on column concept_places.line is 'As in entry_lines.';
comment on column concept_places.status is 'As in thesaurus_entries.';
comment on column concept_places.confidence is 'As in thesaurus_entries.';

create or replace view unconfirmed_places as
with listed as (
    select dictionary_places.*
    from dictionary_places
    semi join thesaurus_categories
        on dictionary_places.head = thesaurus_categories.code and thesaurus_categories.is_cilin
    anti join thesaurus_words on dictionary_places.word = thesaurus_words.identity
),

claimed as (
    select region, word, spelling, head, 'listed' as status, 1.0::double as confidence from listed
    union all
    select
        proposals.region,
        proposals.word,
        proposals.spelling,
        left(proposals.code, 4) as head,
        'proposed' as status,
        proposals.confidence
    from proposals
    anti join listed on proposals.word = listed.word
)

-- A word of all regions outlasts a decision in one of them only if that keeps its head.
select claimed.*
from claimed
anti join current_decisions as decided
    on
        claimed.word = decided.word
        and coalesce(
            claimed.region = decided.region, not contains(array_to_string(decided.codes, ' '), claimed.head)
        );
comment on view unconfirmed_places is
'Where a dictionary, or else the model, files a word that no person has decided on.';
comment on column unconfirmed_places.region is 'Region code; null for a word that all regions use.';
comment on column unconfirmed_places.word is 'The word''s identity.';
comment on column unconfirmed_places.spelling is 'How the region writes it.';
comment on column unconfirmed_places.head is 'The head.';
comment on column unconfirmed_places.status is 'listed or proposed.';
comment on column unconfirmed_places.confidence is 'As in thesaurus_entries.';

create or replace view entry_lines as
with of_concepts as materialized (
    select * from concept_places
),

accepted as (
    select region, word, spelling, unnest(codes) as code from current_decisions
),

claimed as (
    -- A decision outlives a change of thesaurus: it falls back from a lost group to its head.
    select distinct
        accepted.region,
        accepted.word,
        accepted.spelling,
        left(accepted.code, 4) as head,
        coalesce(thesaurus_groups.code, 'accepted') as line,
        'accepted' as status,
        1.0::double as confidence
    from accepted
    left join thesaurus_groups on accepted.code = thesaurus_groups.code
    anti join of_concepts
        on
            accepted.region = of_concepts.region
            and accepted.word = of_concepts.word
            and accepted.code = of_concepts.head
    union all
    select
        places.region,
        places.word,
        places.spelling,
        places.head,
        places.status as line,
        places.status,
        places.confidence
    from unconfirmed_places as places
    anti join of_concepts on places.word = of_concepts.word
)

-- What a person said stays as it is. The others go to the line that a person gave the word under that head.
select
    region,
    word,
    spelling,
    head,
    case when status = 'accepted' then line else first_value(line) over best end as line,
    status,
    confidence
from claimed
window best as (partition by head, word order by status asc, line asc)
union all
select of_concepts.*
from of_concepts
anti join claimed
    on
        of_concepts.region = claimed.region
        and of_concepts.word = claimed.word
        and of_concepts.line = claimed.line
qualify row_number() over (
    partition by of_concepts.head, of_concepts.line, of_concepts.region, of_concepts.word
    order by of_concepts.status, of_concepts.spelling
) = 1;
comment on view entry_lines is 'The second step to `added_entries`: the line that each voice puts a word on.';
comment on column entry_lines.region is 'Region code.';
comment on column entry_lines.word is 'The word''s identity.';
comment on column entry_lines.spelling is 'How the region writes it.';
comment on column entry_lines.head is 'The head.';
comment on column entry_lines.line is
'An original group''s code, `concept` and its id, or the status whose new line it is.';
comment on column entry_lines.status is 'As in thesaurus_entries.';
comment on column entry_lines.confidence is 'As in thesaurus_entries.';

create or replace view new_lines as
with used as (
    -- A paragraph has 99 lines. New ones open a paragraph after the head's last, or go on in Z.
    select
        left(code, 4) as head,
        case
            when max(code)[5] = 'Z' then 25 * 99 + max(code)[6:7]::integer
            else (ascii(max(code)[5]) - 64) * 99
        end as slots
    from thesaurus_groups
    group by head
),

numbered as (
    select
        entry_lines.head,
        entry_lines.line,
        used.slots + row_number() over (partition by entry_lines.head order by entry_lines.line) - 1 as slot,
        case
            when min(entry_lines.word) = max(entry_lines.word) then '@'
            when starts_with(entry_lines.line, 'concept') then '='
            else '#'
        end as mark
    from entry_lines
    inner join used on entry_lines.head = used.head
    anti join thesaurus_groups on entry_lines.line = thesaurus_groups.code
    group by entry_lines.head, entry_lines.line, used.slots
)

select
    head,
    line,
    head || chr((65 + slot // 99)::integer) || lpad((1 + slot % 99)::varchar, 2, '0') || mark as code
from numbered
where slot < 26 * 99;
comment on view new_lines is
'The third step to `added_entries`: a code for each line that the original thesaurus lacks.';
comment on column new_lines.head is 'The head.';
comment on column new_lines.line is 'As in entry_lines.';
comment on column new_lines.code is 'Its code. It may change when other lines come or go.';

create or replace view added_entries as
select
    entry_lines.word,
    entry_lines.spelling,
    coalesce(new_lines.code, thesaurus_groups.code) as code,
    entry_lines.region,
    entry_lines.status,
    entry_lines.confidence
from entry_lines
left join new_lines on entry_lines.head = new_lines.head and entry_lines.line = new_lines.line
left join thesaurus_groups on entry_lines.line = thesaurus_groups.code
where new_lines.code is not null or thesaurus_groups.code is not null;
comment on view added_entries is 'The rows of `thesaurus_entries` that are not original.';
comment on column added_entries.word is 'The word''s identity.';
comment on column added_entries.spelling is 'How the region writes it.';
comment on column added_entries.code is 'The code of its line in the thesaurus file.';
comment on column added_entries.region is 'Region code; null for a word that all regions use.';
comment on column added_entries.status is 'accepted, listed or proposed.';
comment on column added_entries.confidence is 'The probability that the head is right; 1 unless proposed.';

create or replace view thesaurus_entries as
select
    identity as word,
    thesaurus_words.word as spelling,
    code,
    null::varchar as region,
    'original' as status,
    null::double as confidence,
    identity,
    position
from thesaurus_words
union all
select word, spelling, code, region, status, confidence, word as identity, null as position
from added_entries;
comment on view thesaurus_entries is 'The extended thesaurus: one row per line, word and region.';
comment on column thesaurus_entries.word is 'The word''s identity.';
comment on column thesaurus_entries.spelling is 'How its region, or the original thesaurus, writes it.';
comment on column thesaurus_entries.code is
'The code of its line, such as Aa01A01=. The first four characters are the head.';
comment on column thesaurus_entries.region is
'Region code; null for an original word, and for a new one that all regions use.';
comment on column thesaurus_entries.status is
'original, accepted (by a person), listed (in a dictionary) or proposed (by the model).';
comment on column thesaurus_entries.confidence is
'The probability that the head is right; null for an original word.';
comment on column thesaurus_entries.identity is 'The same as `word`.';
comment on column thesaurus_entries.position is 'An original word''s place in its line.';

create or replace view categories as
select code, level, parent, name from thesaurus_categories
union all
select
    left(added_entries.code, levels.width) as code,
    levels.level,
    left(added_entries.code, levels.parent_width) as parent,
    min(added_entries.word) as name
from added_entries
cross join (values ('paragraph', 5, 4), ('group', 8, 5)) as levels (level, width, parent_width)
where
    left(added_entries.code, levels.width) not in (select thesaurus_categories.code from thesaurus_categories)
group by all;
comment on view categories is 'The five levels of the extended thesaurus.';
comment on column categories.code is 'A, Aa, Aa01, Aa01A or Aa01A01=.';
comment on column categories.level is 'class, subclass, head, paragraph or group.';
comment on column categories.parent is 'The code one level up; null for a class.';
comment on column categories.name is 'Its heading, or else its first words.';
