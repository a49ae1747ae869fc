-- One row per regional word that a decision on a `changed` word can move: one spelled or used alike.
with characters as (
    select distinct unnest(string_split(word, '')) as letter from changed
),

alike as (
    select others.word
    from word_vectors as ours
    cross join word_vectors as others
    where
        ours.word in (select changed.word from changed)
        and others.word in (select key_words.word from key_words)
    qualify row_number() over (
        partition by ours.word
        order by list_cosine_similarity(ours.vector::float[], others.vector::float[]) desc, others.word asc
    ) <= 50
)

select region, word
from key_words
where
    word in (select alike.word from alike)
    or list_has_any(string_split(word, ''), (select list(characters.letter) from characters))
order by region, word
