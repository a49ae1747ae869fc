create table verb_uses (
    corpus_id integer not null,
    sentence_id bigint not null,
    start integer not null,
    verb_id integer not null,
    frame varchar not null,
    markers varchar not null,
    subject_id integer,
    object_id integer,
    indirect_object_id integer,
    ba_object_id integer,
    agent_id integer,
    preposition_id integer,
    oblique_id integer,
    complement_id integer
);
