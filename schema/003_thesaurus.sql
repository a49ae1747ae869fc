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
