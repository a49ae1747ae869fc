-- One log for all that people say, in the place of `decisions`.

create table pylex_views (digest varchar not null);
comment on table pylex_views is 'One row: the digest of the files that the views and macros came from.';

create table edit_log (
    edit_id integer primary key,
    batch_id integer not null,
    kind varchar not null,
    region varchar,
    word varchar,
    spelling varchar,
    subject varchar not null default '',
    codes varchar[] not null default [],
    text varchar,
    target_id integer,
    judge varchar not null,
    sheet varchar,
    made_at timestamp not null
);
comment on table edit_log is
'Source. All that people said, and each undo and redo of it. Rows are only ever added. Read it as `edits`.';
comment on column edit_log.target_id is 'The edit that an undo or a redo concerns.';

-- The decisions of one import share their time.
insert into edit_log by name
select
    decision_id as edit_id,
    dense_rank() over (order by decided_at) as batch_id,
    case when len(codes) = 0 then 'reject' else 'accept' end as kind,
    region,
    word,
    spelling,
    codes,
    judge,
    decided_at as made_at
from decisions;

-- When they were undone was not kept, so the latest counts as undone first.
insert into edit_log by name
select
    (select max(made.edit_id) from edit_log as made) + row_number() over (order by edit_id desc) as edit_id,
    (select max(made.batch_id) from edit_log as made)
    + dense_rank() over (order by batch_id desc) as batch_id,
    'undo' as kind,
    edit_id as target_id,
    judge,
    made_at
from edit_log
where edit_id in (
    select decisions.decision_id from decisions
    where decisions.is_undone
);

drop table decisions;
