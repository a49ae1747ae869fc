-- One row per edit of a new batch. Its spelling is the region's own if the corpora have it, else as typed.
with given as (
    select
        unnest(
            from_json(
                $edits,
                '[{"place": "integer", "kind": "varchar", "region": "varchar", "word": "varchar",
                "spelling": "varchar", "subject": "varchar", "codes": "varchar[]", "text": "varchar",
                "target_id": "integer", "judge": "varchar", "sheet": "varchar", "other_region": "varchar",
                "other_word": "varchar", "other_spelling": "varchar", "concept_id": "varchar"}]'
            ),
            max_depth := 2
        )
)

select
    (select coalesce(max(edit_log.edit_id), 0) from edit_log) + given.place as edit_id,
    (select coalesce(max(edit_log.batch_id), 0) from edit_log) + 1 as batch_id,
    given.* exclude (place, spelling, other_spelling),  -- noqa: RF02
    coalesce(region_words.spelling, given.spelling) as spelling,
    coalesce(others.spelling, given.other_spelling) as other_spelling,
    make_timestamp(epoch_us(now())) as made_at
from given
left join region_words on given.region = region_words.region and given.word = region_words.word
left join region_words as others on given.other_region = others.region and given.other_word = others.word
