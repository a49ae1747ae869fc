-- One row per verb with at least the given number of uses, the most frequent first.
-- A word that is taken for a verb in few of its many uses is only mistagged now and then.
with totals as (
    select word_id, word, sum(frequency) as frequency from region_words
    group by word_id, word
)

select frame_counts.verb, totals.word_id, sum(frame_counts.frequency)::bigint as uses
from frame_counts
inner join totals on frame_counts.verb = totals.word
group by frame_counts.verb, totals.word_id
having uses >= greatest($least, least(100, any_value(totals.frequency) / 20))
order by uses desc, frame_counts.verb asc
