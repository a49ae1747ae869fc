-- The thesaurus, where new words are placed in it, and what people decided.

create table thesaurus_groups (code varchar primary key, words varchar[] not null);
comment on table thesaurus_groups is 'Source. The lines of the thesaurus, repaired but otherwise as written.';

create table thesaurus_categories (
    code varchar primary key, level varchar not null, parent varchar, name varchar not null
);
comment on table thesaurus_categories is 'Source. The thesaurus''s five levels. Read it as `categories`.';

create table thesaurus_words (
    code varchar not null, word varchar not null, identity varchar not null, position integer not null
);
comment on table thesaurus_words is
'Source. Key: code, word. The words of `thesaurus_groups`, with their identities.';

create table decisions (
    decision_id integer primary key,
    region varchar not null,
    word varchar not null,
    spelling varchar not null,
    codes varchar[] not null,
    judge varchar not null,
    decided_at timestamp not null,
    is_undone boolean not null default false
);
comment on table decisions is
'Source. Every decision ever made, in UTC. No codes means the word was rejected.';

create table models (model varchar not null, part varchar not null, data blob not null);
comment on table models is 'Derived. Key: model, part. Fitted arrays, in NumPy''s .npy format.';

create table rankings (
    region varchar not null,
    word varchar not null,
    method varchar not null,
    level varchar not null,
    rank smallint not null,
    code varchar not null,
    score double not null
);
comment on table rankings is 'Derived. Key: region, word, method, level, rank. Read it as `placements`.';

create table ranking_evidence (
    region varchar not null,
    word varchar not null,
    neighbours varchar[] not null,
    contexts varchar[] not null,
    examples varchar[] not null
);
comment on table ranking_evidence is 'Derived. Key: region, word. Read it as `placement_evidence`.';

create table proposals (
    region varchar not null,
    word varchar not null,
    spelling varchar not null,
    code varchar not null,
    confidence double not null
);
comment on table proposals is
'Derived. Key: region, word, code. Confident placements, at a head or in a group.';

create table word_vectors (word varchar not null, vector tinyint[] not null);
comment on table word_vectors is 'Derived. Key: word. A short context vector, for the macro `similar_words`.';

create table word_pairs (
    region varchar not null,
    word varchar not null,
    other_region varchar not null,
    other_word varchar not null,
    rank smallint not null,
    score double not null
);
comment on table word_pairs is 'Derived. Key: region, word, other_region, rank. Read it as `equivalents`.';

create table word_differences (
    word varchar not null,
    region varchar not null,
    other_region varchar not null,
    difference double not null,
    contexts varchar[] not null,
    other_contexts varchar[] not null,
    subclass varchar,
    other_subclass varchar
);
comment on table word_differences is
'Derived. Key: word, region, other_region. Read it as `usage_differences`.';

create view current_decisions as
select region, word, spelling, codes, judge, decided_at
from decisions
where not is_undone
qualify decision_id = max(decision_id) over (partition by region, word);
comment on view current_decisions is 'The decision in force for each region and word: the latest not undone.';
comment on column current_decisions.region is 'Region code.';
comment on column current_decisions.word is 'The word''s identity.';
comment on column current_decisions.spelling is 'How the region writes it.';
comment on column current_decisions.codes is 'The accepted heads or groups. Empty if the word was rejected.';
comment on column current_decisions.judge is 'Who decided.';
comment on column current_decisions.decided_at is 'When, in UTC.';

create view added_entries as
with accepted as (
    select region, word, spelling, unnest(codes) as code from current_decisions
),

wanted as (
    -- A decision outlives a change of thesaurus: it falls back from a lost group to its head.
    select
        accepted.region,
        accepted.word,
        accepted.spelling,
        coalesce(thesaurus_groups.code, left(accepted.code, 4)) as code,
        'accepted' as status,
        1.0::double as confidence
    from accepted
    left join thesaurus_groups on accepted.code = thesaurus_groups.code
    union
    select
        proposals.region,
        proposals.word,
        proposals.spelling,
        proposals.code,
        'proposed' as status,
        proposals.confidence
    from proposals
    anti join
        current_decisions
        on proposals.region = current_decisions.region and proposals.word = current_decisions.word
),

placed as (
    -- One word stands once under a head, in the best place that any region has for it.
    select
        wanted.* exclude (code),
        first_value(wanted.code) over best as place,
        first_value(wanted.status) over best as line_status
    from wanted
    where
        not exists (
            select 1 from thesaurus_words
            where thesaurus_words.identity = wanted.word and thesaurus_words.code = wanted.code
        )
    window
        best as (partition by wanted.word, left(wanted.code, 4) order by wanted.status asc, wanted.code desc)
),

free_lines as (
    -- New lines open a paragraph of their own after the head's last, or go on in Z if that is the last.
    select
        left(code, 4) as head,
        chr(least(ascii(max(code)[5]) + 1, ascii('Z'))) as paragraph,
        case when max(code)[5] = 'Z' then max(code)[6:7]::integer else 0 end as used
    from thesaurus_groups
    group by head
),

numbered as (
    select
        placed.*,
        free_lines.paragraph,
        free_lines.used + dense_rank() over (partition by placed.place order by placed.line_status) as line,
        count(distinct placed.word) over (partition by placed.place, placed.line_status) as line_size
    from placed
    inner join free_lines on left(placed.place, 4) = free_lines.head
)

select
    word,
    spelling,
    case
        when length(place) > 4 then place
        else
            place || paragraph || lpad(line::varchar, 2, '0') || case when line_size > 1 then '#' else '@' end
    end as code,
    region,
    status,
    confidence
from numbered
where length(place) > 4 or line < 100;
comment on view added_entries is 'The proposed and accepted rows of `thesaurus_entries`.';
comment on column added_entries.word is 'The word''s identity.';
comment on column added_entries.spelling is 'How the region writes it.';
comment on column added_entries.code is 'The code of its line in the thesaurus file.';
comment on column added_entries.region is 'Region code.';
comment on column added_entries.status is 'proposed or accepted.';
comment on column added_entries.confidence is 'The probability that the head is right; 1 if accepted.';

create view thesaurus_entries as
select
    word,
    word as spelling,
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
comment on column thesaurus_entries.word is 'The word as it stands in thesaurus.txt.';
comment on column thesaurus_entries.spelling is 'How its region writes it.';
comment on column thesaurus_entries.code is
'The code of its line, such as Aa01A01=. The first four characters are the head.';
comment on column thesaurus_entries.region is 'Region code; null for an original word.';
comment on column thesaurus_entries.status is 'original, proposed (by the model) or accepted (by a person).';
comment on column thesaurus_entries.confidence is
'The probability that the head is right; null for an original word.';
comment on column thesaurus_entries.identity is
'The Simplified, half-width form, for joining to other views.';
comment on column thesaurus_entries.position is 'An original word''s place in its line.';

create view categories as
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

create view placements as
select
    rankings.region,
    rankings.word,
    rankings.method,
    rankings.level,
    rankings.rank,
    rankings.code,
    thesaurus_categories.name,
    rankings.score
from rankings
inner join thesaurus_categories on rankings.code = thesaurus_categories.code;
comment on view placements is 'The ten best categories for each regional word, by each method at each level.';
comment on column placements.region is 'Region code.';
comment on column placements.word is 'The word''s identity.';
comment on column placements.method is 'hybrid, or cosine (Kwong and Tsou 2008).';
comment on column placements.level is 'subclass or head.';
comment on column placements.rank is 'From 1.';
comment on column placements.code is 'The category.';
comment on column placements.name is 'The category''s name.';
comment on column placements.score is
'For hybrid a probability, a subclass''s being the sum of its heads''; else the cosine.';

create view placement_evidence as
select region, word, neighbours, contexts, examples from ranking_evidence;
comment on view placement_evidence is 'Why the hybrid method placed each regional word where it did.';
comment on column placement_evidence.region is 'Region code.';
comment on column placement_evidence.word is 'The word''s identity.';
comment on column placement_evidence.neighbours is 'The nearest thesaurus words in its best heads.';
comment on column placement_evidence.contexts is 'Its most telling context words.';
comment on column placement_evidence.examples is 'Sentences of the region that hold it.';

create view equivalents as
select
    word_pairs.region,
    word_pairs.word,
    own.spelling,
    word_pairs.other_region,
    word_pairs.other_word,
    other.spelling as other_spelling,
    word_pairs.rank,
    word_pairs.score
from word_pairs
inner join region_words as own on word_pairs.region = own.region and word_pairs.word = own.word
inner join
    region_words as other
    on word_pairs.other_region = other.region and word_pairs.other_word = other.word;
comment on view equivalents is 'For a word or name that marks a region, what another region may say instead.';
comment on column equivalents.region is 'Region code.';
comment on column equivalents.word is 'The word''s identity. It may be in the thesaurus already.';
comment on column equivalents.spelling is 'How the region writes it.';
comment on column equivalents.other_region is 'The region compared.';
comment on column equivalents.other_word is 'The candidate''s identity.';
comment on column equivalents.other_spelling is 'How the other region writes it.';
comment on column equivalents.rank is 'From 1, for each word and other region.';
comment on column equivalents.score is 'From 0 to 1; a share of the evidence, not a calibrated probability.';

create view usage_differences as
select
    word,
    region,
    other_region,
    row_number() over (partition by region, other_region order by difference desc, word asc) as rank,
    difference,
    contexts,
    other_contexts,
    subclass,
    other_subclass
from word_differences;
comment on view usage_differences is
'Same form, different meaning: shared words whose use differs between two regions.';
comment on column usage_differences.word is 'The word''s identity.';
comment on column usage_differences.region is 'The region whose code sorts first.';
comment on column usage_differences.other_region is 'The region compared.';
comment on column usage_differences.rank is 'From 1, for each pair of regions.';
comment on column usage_differences.difference is
'From 0 to 1: the distance between the regions beyond what chance gives.';
comment on column usage_differences.contexts is 'Context words that only the first region favours.';
comment on column usage_differences.other_contexts is 'Context words that only the other region favours.';
comment on column usage_differences.subclass is 'The subclass that the first region''s contexts point to.';
comment on column usage_differences.other_subclass is
'The subclass that the other region''s contexts point to.';
