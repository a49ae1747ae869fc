-- One row per ordered pair of words that a dictionary links, for training.
select ours.word, theirs.word as other_word, bool_or(ours.dictionary = 'core') as is_core
from dictionary_links as ours
inner join dictionary_links as theirs
    on ours.dictionary = theirs.dictionary and ours.link_id = theirs.link_id and ours.word != theirs.word
group by ours.word, theirs.word
