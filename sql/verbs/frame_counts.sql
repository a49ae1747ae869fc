-- One row per region, verb and frame, with its clearest use as its example, a handy length preferred.
with handiness as (
    -- Twenty characters too many or too few cost as much as 0.1 of clarity. The hash breaks ties.
    select sentence_id, least(abs(strlen(text) - 75) / 600, 0.2) + hash(text) / 1e25 as awkwardness
    from sentences
),

counts as (
    select
        corpora.region,
        verb_uses.verb_id,
        verb_uses.frame,
        count(*) as frequency,
        arg_max(verb_uses.sentence_id, verb_uses.clarity - handiness.awkwardness) as sentence_id,
        max(verb_uses.clarity) as clarity
    from verb_uses
    inner join corpora on verb_uses.corpus_id = corpora.corpus_id
    inner join handiness on verb_uses.sentence_id = handiness.sentence_id
    group by all
)

select counts.region, words.word as verb, counts.frame, counts.frequency, counts.sentence_id, counts.clarity
from counts
inner join words on counts.verb_id = words.word_id
order by verb, counts.frame, counts.region
