-- Verbs: their uses, frames and classes.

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
comment on table verb_uses is
'Derived. Key: sentence_id, start. Each use of a verb, with the words that head its arguments.';
comment on column verb_uses.markers is 'Negation and aspect: 不 or 没, then 了, 着 or 过.';
comment on column verb_uses.subject_id is 'Null where the subject is dropped.';

create table frame_counts (
    region varchar not null,
    verb varchar not null,
    frame varchar not null,
    frequency integer not null,
    sentence_id bigint not null
);
comment on table frame_counts is 'Derived. Key: region, verb, frame. Unfiltered counts, with an example.';

create table alternations (
    alternation varchar not null,
    frame varchar not null,
    other_frame varchar not null,
    primary key (frame, other_frame)
);
comment on table alternations is 'Derived. Pairs of frames that can say the same thing.';

create table frame_tests (
    verb varchar not null,
    frame varchar not null,
    frequency integer not null,
    error_rate double not null,
    p_value double not null,
    verdict varchar not null
);
comment on table frame_tests is
'Derived. Key: verb, frame. The binomial filter: each frame is kept, rescued or dropped.';

create table cluster_runs (
    run varchar primary key,
    features varchar not null,
    k integer not null,
    phi double not null,
    seed bigint not null,
    partition_coefficient double not null,
    silhouette double not null
);
comment on table cluster_runs is 'Derived. The settings and validity indices of each stored clustering.';

create table memberships (
    run varchar not null, verb varchar not null, cluster integer not null, membership double not null
);
comment on table memberships is 'Derived. Key: run, verb, cluster. Read it as `verb_memberships`.';

create table cluster_profiles (
    run varchar not null,
    cluster integer not null,
    verbs varchar[] not null,
    frames varchar[] not null,
    fillers varchar[] not null,
    subclass varchar,
    primary key (run, cluster)
);
comment on table cluster_profiles is 'Derived. Read it as `verb_clusters`.';

create table polysemy_scores (verb varchar primary key, polysemy double not null, diversity double not null);
comment on table polysemy_scores is 'Derived. Read it as `verbs`.';
