-- One row per region and thing that people wrote about a word, remarks from sheets included.
with written as (
    select
        region,
        unnest(['definition', 'pronunciation', 'note'] || list_resize(['example'], len(examples), 'example'))
            as kind,
        unnest([definition, pronunciation, note] || examples) as text
    from entry_contents
    where word = $word
    union all
    select region, subject as kind, arg_max(text, turn) as text from edits
    where word = $word and kind = 'remark' and not is_undone
    group by region, subject
)

select region, kind, text from written
where text is not null
order by region, kind, text
