-- One row per word, punctuation included, with its commonest tag; the most frequent first.
with by_tag as (
    select word_id, tag_id, sum(frequency) as frequency from word_counts
    group by word_id, tag_id
)

select
    words.word_id,
    words.word,
    arg_min(by_tag.tag_id, -16 * by_tag.frequency + by_tag.tag_id) as tag_id,
    sum(by_tag.frequency)::bigint as total
from by_tag
inner join words on by_tag.word_id = words.word_id
group by words.word_id, words.word
order by total desc, words.word asc
