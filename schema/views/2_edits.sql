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
    edit_log.other_region,
    edit_log.other_word,
    edit_log.other_spelling,
    edit_log.concept_id,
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
comment on column edits.kind is
'accept, reject, link, unlink, definition, note, pronunciation, example, or remark (from a sheet).';
comment on column edits.region is 'Region code.';
comment on column edits.word is 'The word''s identity.';
comment on column edits.spelling is 'How the region writes it.';
comment on column edits.other_region is 'A link or an unlink is about a pair of words. The other''s region.';
comment on column edits.other_word is 'The other word''s identity.';
comment on column edits.other_spelling is 'How its region writes it.';
comment on column edits.concept_id is 'The concept that a link joined or made.';
comment on column edits.subject is 'For a remark, its column; for an example, its text.';
comment on column edits.codes is 'The heads or groups that it names.';
comment on column edits.text is 'What was written; for a link, the gloss.';
comment on column edits.judge is 'Who made it.';
comment on column edits.sheet is 'The name of the sheet that it was imported from.';
comment on column edits.made_at is 'When, in UTC.';
comment on column edits.is_undone is 'Whether it has been taken back.';
comment on column edits.turn is
'Of two edits that disagree, the one with the higher turn holds. A redo gives a new turn.';

create or replace view current_decisions as
select region, word, spelling, codes, judge, made_at as decided_at, turn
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
comment on column current_decisions.turn is 'As in edits.';

create or replace view unlinked_words as
select region, word, spelling, other_region, other_word, other_spelling, judge, turn
from edits
where kind in ('link', 'unlink') and not is_undone
qualify
    kind = 'unlink'
    and turn = max(turn) over (partition by least(word, other_word), greatest(word, other_word));
comment on view unlinked_words is 'Pairs of words that a person says do not mean the same, in any region.';
comment on column unlinked_words.region is 'Region code.';
comment on column unlinked_words.word is 'The word''s identity.';
comment on column unlinked_words.spelling is 'How the region writes it.';
comment on column unlinked_words.other_region is 'The other word''s region.';
comment on column unlinked_words.other_word is 'Its identity.';
comment on column unlinked_words.other_spelling is 'How its region writes it.';
comment on column unlinked_words.judge is 'Who said so.';
comment on column unlinked_words.turn is 'As in edits.';

create or replace view entry_contents as
with said as (
    select
        *,
        -- An empty example clears those before it.
        max(turn) filter (kind = 'example' and text = '') over (partition by region, word) as cleared
    from edits
    where kind in ('definition', 'note', 'pronunciation', 'example') and not is_undone
),

latest as (
    select * from said
    qualify turn = max(turn) over (partition by region, word, kind, subject)
)

select
    region,
    word,
    arg_max(spelling, turn) as spelling,
    any_value(text) filter (kind = 'definition') as definition,
    any_value(text) filter (kind = 'note') as note,
    any_value(text) filter (kind = 'pronunciation') as pronunciation,
    coalesce(list(text order by turn) filter (kind = 'example'), []) as examples
from latest
where text != '' and (kind != 'example' or turn > coalesce(cleared, 0))
group by region, word;
comment on view entry_contents is 'What people wrote about each region''s word. `edits` says who and when.';
comment on column entry_contents.region is 'Region code.';
comment on column entry_contents.word is 'The word''s identity.';
comment on column entry_contents.spelling is 'How the region writes it.';
comment on column entry_contents.definition is 'Its definition.';
comment on column entry_contents.note is 'A note on it.';
comment on column entry_contents.pronunciation is 'Its pronunciation.';
comment on column entry_contents.examples is 'Its chosen examples.';

create or replace view disagreements as
with decisions as (
    select
        *,
        lag(judge) over in_turn as other_judge,
        lag(codes) over in_turn as other_codes,
        coalesce(other_judge != judge and list_sort(other_codes) != list_sort(codes), false) as is_contrary
    from edits
    where kind in ('accept', 'reject') and not is_undone
    window in_turn as (partition by region, word order by turn)
),

latest_run as (
    select * from decisions
    qualify turn > max(turn) filter (not is_contrary) over (partition by region, word)
)

-- In a run of contrary decisions the first opens a disagreement, the second settles it, and so on.
select region, word, spelling, judge, codes, other_judge, other_codes, made_at as decided_at
from latest_run
qualify
    turn = max(turn) over (partition by region, word) and count(*) over (partition by region, word) % 2 = 1;
comment on view disagreements is
'Words on which one judge has overruled another. The next decision, whoever makes it, settles one.';
comment on column disagreements.region is 'Region code.';
comment on column disagreements.word is 'The word''s identity.';
comment on column disagreements.spelling is 'How the region writes it.';
comment on column disagreements.judge is 'Who made the decision in force.';
comment on column disagreements.codes is 'Its heads or groups. Empty if the word was rejected.';
comment on column disagreements.other_judge is 'Who was overruled.';
comment on column disagreements.other_codes is 'What that judge said.';
comment on column disagreements.decided_at is 'When the decision in force was made, in UTC.';
