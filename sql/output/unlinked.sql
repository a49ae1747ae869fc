-- One row per pair of words that a person has unlinked, in each direction.
select word as identity, other_word as other from unlinked_words
union
select other_word as identity, word as other from unlinked_words
