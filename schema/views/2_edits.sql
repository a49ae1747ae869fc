-- What people said.

create or replace view edits as
with turns as (
    select target_id, max(edit_id) as turn, arg_max(kind, edit_id) = 'undo' as is_undone
    from edit_log
    where target_id is not null
    group by target_id
)

select
    edit_log.edit_id,
    edit_log.batch_id,
    edit_log.kind,
    edit_log.region,
    edit_log.word,
    edit_log.spelling,
    edit_log.subject,
    edit_log.codes,
    edit_log.text,
    edit_log.judge,
    edit_log.sheet,
    edit_log.made_at,
    coalesce(turns.is_undone, false) as is_undone,
    coalesce(turns.turn, edit_log.edit_id) as turn
from edit_log
left join turns on edit_log.edit_id = turns.target_id
where edit_log.target_id is null;
comment on view edits is 'Every human edit, in force or not.';
comment on column edits.edit_id is 'In the order of making.';
comment on column edits.batch_id is
'Shared by the edits of one command or import, which `undo` takes back together.';
comment on column edits.kind is 'accept, reject, or remark: a cell of a sheet''s own column.';
comment on column edits.region is 'Region code.';
comment on column edits.word is 'The word''s identity.';
comment on column edits.spelling is 'How the region writes it.';
comment on column edits.subject is 'For a remark, its column.';
comment on column edits.codes is 'The heads or groups that it names.';
comment on column edits.text is 'What was written.';
comment on column edits.judge is 'Who made it.';
comment on column edits.sheet is 'The name of the sheet that it was imported from.';
comment on column edits.made_at is 'When, in UTC.';
comment on column edits.is_undone is 'Whether it has been taken back.';
comment on column edits.turn is
'Of two edits that disagree, the one with the higher turn holds. A redo gives a new turn.';

create or replace view current_decisions as
select region, word, spelling, codes, judge, made_at as decided_at
from edits
where kind in ('accept', 'reject') and not is_undone
qualify turn = max(turn) over (partition by region, word);
comment on view current_decisions is 'The decision in force for each region and word: the latest not undone.';
comment on column current_decisions.region is 'Region code.';
comment on column current_decisions.word is 'The word''s identity.';
comment on column current_decisions.spelling is 'How the region writes it.';
comment on column current_decisions.codes is 'The accepted heads or groups. Empty if the word was rejected.';
comment on column current_decisions.judge is 'Who decided.';
comment on column current_decisions.decided_at is 'When, in UTC.';
