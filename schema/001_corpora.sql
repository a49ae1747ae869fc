-- The ledger, the settings, and the text that users gave.

create table pylex_migrations (version integer primary key, name varchar not null);
comment on table pylex_migrations is 'The schema files applied. The highest version is the format version.';

create table settings (name varchar primary key, value varchar not null);
comment on table settings is 'Source. Choices that last from one build to the next.';

create table stages (stage varchar primary key, inputs varchar not null);
comment on table stages is 'Derived. What each stage of the build last ran on. Delete a row to run it again.';

create table corpora (
    corpus_id integer primary key,
    name varchar not null unique,
    region varchar not null,
    domain varchar,
    parser varchar,
    characters bigint not null,
    digest varchar not null,
    added_at timestamp not null
);
comment on table corpora is 'Source. One row per call of `pylex add`. The digest identifies its text.';

create table sources (
    source_id integer primary key,
    corpus_id integer not null,
    path varchar not null,
    digest varchar not null
);
comment on table sources is 'Source. One row per file of a corpus.';

-- The large tables state their keys in comments: an index would double the time and size of loading them.
create table sentences (
    sentence_id bigint not null,
    corpus_id integer not null,
    shard integer not null,
    source_id integer not null,
    line uinteger not null,
    text varchar not null,
    is_raw boolean not null,
    lengths usmallint[] not null,
    tagset varchar,
    tags varchar,
    heads usmallint[],
    relations varchar
);
comment on table sentences is
'Source. Key: sentence_id. The text as written, with what annotation it came with.';
comment on column sentences.shard is 'Sentences of one corpus and shard are analysed together.';
comment on column sentences.line is 'The line, or the number of the record, in its file.';
comment on column sentences.lengths is
'Token lengths in characters: the user''s, or a first cut of raw text.';
comment on column sentences.tags is 'The user''s tags, between spaces.';

create table listed_words (
    list varchar not null check (list in ('words', 'stop')),
    word varchar not null,
    primary key (list, word)
);
comment on table listed_words is 'Source. The user''s own word list and stop list.';
