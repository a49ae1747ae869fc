-- One row per verb with at least the given number of uses, the most frequent first.
select frame_counts.verb, words.word_id, sum(frame_counts.frequency)::bigint as uses
from frame_counts
inner join words on frame_counts.verb = words.word
group by all
having uses >= $least
order by uses desc, frame_counts.verb asc
