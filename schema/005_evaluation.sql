-- Gold lists, and the scores against them.

create table gold_words (
    judge varchar not null,
    region varchar not null,
    word varchar not null,
    kind varchar not null,
    codes varchar[] not null,
    primary key (judge, region, word)
);
comment on table gold_words is
'Source. The user''s gold list of regional strings. Each judge''s codes are heads or subclasses.';

create table gold_equivalents (
    region varchar not null,
    word varchar not null,
    mainland varchar[] not null,
    codes varchar[] not null,
    primary key (region, word)
);
comment on table gold_equivalents is
'Source. The user''s gold list of Mainland equivalents, with the heads that they have.';

create table gold_verbs (verb varchar primary key, codes varchar[] not null);
comment on table gold_verbs is
'Source. The user''s gold list of verb classes, used instead of Han and Zhao''s.';

create table gold_sentences (
    sentence_id bigint primary key,
    text varchar not null,
    lengths usmallint[] not null,
    tagset varchar not null,
    tags varchar not null,
    heads usmallint[] not null,
    relations varchar not null
);
comment on table gold_sentences is
'Source. The user''s treebank, for scoring frames. Columns as in `sentences`.';

create table test_ranks (
    test varchar not null,
    method varchar not null,
    level varchar not null,
    region varchar not null,
    word varchar not null,
    frequency bigint not null,
    gold varchar not null,
    rank integer,
    guess varchar,
    score double not null
);
comment on table test_ranks is
'Derived. Key: test, method, level, region, word. Where each test word''s best gold category was ranked.';
comment on column test_ranks.rank is 'Null where the method gave no gold category any score.';
comment on column test_ranks.score is 'The score of `guess`, the category ranked first.';

create table results (
    experiment varchar not null,
    condition varchar not null,
    measure varchar not null,
    value double not null,
    low double,
    high double,
    items integer,
    primary key (experiment, condition, measure)
);
comment on table results is 'Derived. Read it as `evaluations`.';
