-- One row per region and word of the `wanted`, in their order: who uses it, what it means and how it is used.
with wanted as (
    select
        unnest(
            from_json($wanted, '[{"place": "integer", "region": "varchar", "word": "varchar"}]'),
            max_depth := 2
        )
),

counted as (
    select region, word, spelling, frequency, per_million, false as is_reference from word_frequencies
    union all
    select region, word, spelling, frequency, per_million, true as is_reference from reference_frequencies
),

uses as (
    select
        word,
        list(
            struct_pack(region, spelling, frequency, per_million, is_reference) order by is_reference, region
        ) as items
    from counted
    where word in (select wanted.word from wanted)
    group by word
),

meanings as (
    select word, list(struct_pack(pinyin, glosses, source) order by source, pinyin, spelling) as items
    from glosses
    where word in (select wanted.word from wanted)
    group by word
)

select
    coalesce(uses.items, []) as uses,
    coalesce(meanings.items, []) as glosses,
    coalesce(placement_evidence.examples, []) as examples,
    coalesce(placement_evidence.neighbours, []) as neighbours
from wanted
left join uses on wanted.word = uses.word
left join meanings on wanted.word = meanings.word
left join placement_evidence
    on wanted.region = placement_evidence.region and wanted.word = placement_evidence.word
order by wanted.place
