-- One row of the lexicon's sizes.
select
    (select count(distinct thesaurus_words.word) from thesaurus_words) as original_words,
    (select count(distinct regional_words.word) from regional_words) as regional_words,
    (select count(*) from concepts) as concepts,
    count(distinct word) filter (status = 'listed') as listed_words,
    count(distinct word) filter (status = 'proposed') as proposed_words,
    count(distinct word) filter (status = 'accepted') as accepted_words,
    (
        select count(*) from current_decisions
        where len(current_decisions.codes) = 0
    ) as rejected_words,
    (select count(*) from review_queue) as words_to_review,
    (select count(distinct frame_counts.verb) from frame_counts) as verbs,
    (
        select count(*) from listed_words
        where listed_words.list = 'words'
    ) as own_words,
    (
        select count(*) from listed_words
        where listed_words.list = 'stop'
    ) as stop_words
from added_entries
