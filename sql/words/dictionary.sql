-- One row per discovered string that the user's own list does not overrule, the likeliest to be joined first.
select word, kind, wordhood, is_joined, pieces
from word_kinds
where
    word not in (
        select listed_words.word from listed_words
        where listed_words.list = 'words'
    )
order by length(word) desc, wordhood desc, word asc
