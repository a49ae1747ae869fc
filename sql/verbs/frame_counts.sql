-- One row per region, verb and frame, with the sentence nearest to a handy length as its example.
with handiness as (
    select sentence_id, (abs(strlen(text) - 75) << 40) + (hash(text) >> 24)::bigint as awkwardness
    from sentences
),

counts as (
    select
        corpora.region,
        verb_uses.verb_id,
        verb_uses.frame,
        count(*) as frequency,
        arg_min(verb_uses.sentence_id, handiness.awkwardness) as sentence_id
    from verb_uses
    inner join corpora on verb_uses.corpus_id = corpora.corpus_id
    inner join handiness on verb_uses.sentence_id = handiness.sentence_id
    group by all
)

select counts.region, words.word as verb, counts.frame, counts.frequency, counts.sentence_id
from counts
inner join words on counts.verb_id = words.word_id
order by verb, counts.frame, counts.region
