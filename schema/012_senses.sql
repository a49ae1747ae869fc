-- The senses of verbs: the uses that each class explains.

create table sense_counts (
    region varchar not null, verb varchar not null, cluster integer not null, frequency integer not null
);
comment on table sense_counts is 'Derived. Key: region, verb, cluster. Read it as `regional_senses`.';

create table senses (
    verb varchar not null,
    cluster integer not null,
    share double not null,
    frames varchar[] not null,
    fillers varchar[] not null,
    sentence_ids bigint[] not null
);
comment on table senses is 'Derived. Key: verb, cluster. Read it as `verb_senses`.';
