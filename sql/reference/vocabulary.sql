-- One row per word that the reference counts may hold, with what is known about it.
with tagged as (
    select
        word_counts.word_id,
        sum(word_counts.frequency) as frequency,
        coalesce(sum(word_counts.frequency) filter (tags.tag = 'name'), 0) as as_name
    from word_counts
    inner join tags on word_counts.tag_id = tags.tag_id
    where tags.tag != 'punctuation'
    group by word_counts.word_id
),

used as (
    select words.word, tagged.frequency, 2 * tagged.as_name > tagged.frequency as is_tagged_name
    from tagged
    inner join words on tagged.word_id = words.word_id
),

candidates as (
    select word from used
    union
    select word from word_kinds
)

select
    candidates.word,
    word_kinds.kind,
    word_kinds.pieces,
    coalesce(used.frequency, 0)::bigint as frequency,
    coalesce(used.is_tagged_name, false) as is_tagged_name,
    candidates.word in (select thesaurus_words.identity from thesaurus_words) as is_in_thesaurus,
    candidates.word in (
        select thesaurus_words.identity from thesaurus_words
        where thesaurus_words.code like 'Di02A%'
    ) as is_country
from candidates
left join used on candidates.word = used.word
left join word_kinds on candidates.word = word_kinds.word
order by candidates.word
