-- One row per wanted verb and class, described by the uses that the class explains best.
with uses as (
    select
        explained.row,
        explained.cluster,
        explained.frame,
        explained.filler,
        explained.sentence_id,
        explained.weight,
        hash(sentences.text) as wording,
        -- A good example is a clear use in a whole sentence of about 25 characters.
        round(explained.clarity, 2) - 1.5 * abs(ln(length(sentences.text) / 25))
        + 0.5 * (right(sentences.text, 1) in ('。', '！', '？'))::integer as quality
    from explained
    semi join wanted on explained.row = wanted.row and explained.cluster = wanted.cluster
    inner join sentences on explained.sentence_id = sentences.sentence_id
),

frame_counts as (
    select uses.row, uses.cluster, uses.frame, count(*) as frequency from uses
    group by all
),

frame_lists as (
    select frame_counts.row, frame_counts.cluster, arg_min(frame, (-frequency, frame), 3) as frames
    from frame_counts
    group by all
),

by_filler as (
    select
        uses.row,
        uses.cluster,
        words.word,
        round(sum(uses.weight), 3) as weight,
        max((uses.quality, uses.wording, uses.sentence_id), 3) as best
    from uses
    left join words on uses.filler = words.word_id
    group by all
),

filler_lists as (
    select by_filler.row, by_filler.cluster, arg_min(word, (-weight, word), 6) as fillers
    from by_filler
    where word is not null
    group by all
),

candidates as (
    select
        by_filler.row,
        by_filler.cluster,
        by_filler.weight,
        unnest(by_filler.best) as example,
        generate_subscripts(by_filler.best, 1) as place
    from by_filler
),

wordings as (
    -- A typical filler counts for a sentence, and less so if a better sentence shows it already.
    select
        candidates.row,
        candidates.cluster,
        example[2] as wording,
        min(example[3]) as sentence_id,
        max(example[1] + ln(0.2 + weight) - 2 * place) as merit
    from candidates
    group by all
),

example_lists as (
    select wordings.row, wordings.cluster, arg_max(sentence_id, (merit, wording), 3) as sentence_ids
    from wordings
    group by all
)

select
    wanted.verb,
    wanted.cluster,
    wanted.share,
    coalesce(frame_lists.frames, []) as frames,
    coalesce(filler_lists.fillers, []) as fillers,
    coalesce(example_lists.sentence_ids, []) as sentence_ids
from wanted
left join frame_lists on wanted.row = frame_lists.row and wanted.cluster = frame_lists.cluster
left join filler_lists on wanted.row = filler_lists.row and wanted.cluster = filler_lists.cluster
left join example_lists on wanted.row = example_lists.row and wanted.cluster = example_lists.cluster
order by wanted.verb, wanted.cluster
