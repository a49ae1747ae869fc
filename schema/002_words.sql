-- Tokens, and what is counted from them.

create table word_kinds (
    word varchar not null,
    kind varchar not null,
    wordhood float not null,
    is_joined boolean not null,
    pieces varchar[]
);
comment on table word_kinds is 'Derived. Key: word. Strings outside the thesaurus, as word, name or phrase.';
comment on column word_kinds.is_joined is 'Tokens of raw text that spell this string are joined.';
comment on column word_kinds.pieces is 'A token of raw text that spells this string is split into these.';

create table words (word_id integer not null, word varchar not null);
comment on table words is 'Derived. Key: word_id. Words by their identity, the Simplified half-width form.';

create table tags (
    tag_id utinyint primary key,
    tag varchar not null,
    is_content boolean not null,
    is_open boolean not null
);
comment on table tags is
'Derived. Parts of speech. Open words get vectors; content words are their features.';

create table tokens (
    corpus_id integer not null,
    position uinteger not null,
    sentence_id bigint not null,
    start integer not null,
    word_id integer not null,
    tag_id utinyint not null
);
comment on table tokens is 'Derived. Key: corpus_id, position.';
comment on column tokens.position is 'Counts tokens through the corpus and skips 5 between sentences.';
comment on column tokens.start is 'The number of characters before the token in its sentence.';

create table word_counts (
    corpus_id integer not null,
    word_id integer not null,
    spelling varchar not null,
    tag_id utinyint not null,
    frequency integer not null
);
comment on table word_counts is 'Derived. Token counts in addends: sum them over the columns you need.';

create table pair_counts (
    corpus_id integer not null,
    low_id integer not null,
    high_id integer not null,
    high_as_context integer not null,
    low_as_context integer not null
);
comment on table pair_counts is
'Derived. Unordered pairs of words within 5 tokens. Read it as `cooccurrences`.';

create table region_words (
    region varchar not null,
    word_id integer not null,
    word varchar not null,
    spelling varchar not null,
    tag varchar not null,
    frequency bigint not null,
    per_million double not null
);
comment on table region_words is 'Derived. Key: region, word. Read it as `word_frequencies`.';

create table key_words (
    region varchar not null,
    word varchar not null,
    keyness double not null,
    log_likelihood double,
    sentences integer not null,
    rank integer not null
);
comment on table key_words is 'Derived. Key: region, word. Read it as `regional_words`.';
