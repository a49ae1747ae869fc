-- Dictionaries, the concepts that come of them, and people's links.

create table dictionaries (
    name varchar primary key,
    is_built_in boolean not null,
    is_on boolean not null,
    licence varchar not null,
    credit varchar not null,
    digest varchar not null
);
comment on table dictionaries is 'Source. One row per dictionary. One that is off has no other rows.';

create table dictionary_entries (
    dictionary varchar not null,
    word varchar not null,
    simplified varchar not null,
    traditional varchar not null,
    pinyin varchar not null,
    glosses varchar[] not null
);
comment on table dictionary_entries is 'Source. The lines of dictionaries in CC-CEDICT''s format.';

create table dictionary_links (
    dictionary varchar not null,
    link_id varchar not null,
    head varchar,
    gloss varchar,
    region varchar not null,
    word varchar not null,
    spelling varchar not null,
    place integer not null
);
comment on table dictionary_links is
'Source. Words that a dictionary says mean the same share a link_id. `place` keeps its order.';

create table reference_counts (
    region varchar not null,
    domain varchar not null,
    word varchar not null,
    spelling varchar not null,
    frequency integer not null,
    size integer not null
);
comment on table reference_counts is
'Source. Key: region, domain, word. The counts of `core`; `size` is the number of words in that text.';

create table concept_records (
    concept_id varchar not null, is_edited boolean not null, head varchar, gloss varchar, group_code varchar
);
comment on table concept_records is
'Derived. Key: concept_id, is_edited. A concept as the dictionaries have it, and again if people changed it.';
comment on column concept_records.group_code is 'An original line of synonyms that holds all its words.';

create table concept_members (
    concept_id varchar not null,
    is_edited boolean not null,
    region varchar not null,
    word varchar not null,
    spelling varchar not null,
    sources varchar[] not null,
    status varchar not null,
    confidence double not null,
    place integer not null,
    turn integer not null
);
comment on table concept_members is
'Derived. Key: concept_id, is_edited, region, word. Read it as `concept_words`.';
comment on column concept_members.turn is 'That of the edit that linked it, or 0.';

alter table edit_log add column other_region varchar;
alter table edit_log add column other_word varchar;
alter table edit_log add column other_spelling varchar;
alter table edit_log add column concept_id varchar;

alter table thesaurus_categories add column is_cilin boolean default false;
comment on column thesaurus_categories.is_cilin is 'Whether the code stands for what it does in Cilin.';
