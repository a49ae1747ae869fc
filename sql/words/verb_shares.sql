-- One row per dictionary word whose glosses hint at its part of speech, with the share that read "to …".
with senses as (
    select word, unnest(glosses) as gloss from dictionary_entries
    -- Nearly every character was once a verb.
    where length(word) > 1 and not regexp_matches(word, '[ -~]')
),

meanings as (
    select word, gloss, regexp_matches(gloss, '(^|; |\) )to [a-z(]') as is_verb
    from senses
    where not regexp_matches(gloss, '^(CL:|see |also |abbr\. |Taiwan pr\.)|variant of ')
)

select word, round(avg(is_verb::int), 2) as verb_share
from meanings
group by word
-- An idiom is glossed by any kind of phrase, and a gloss in Chinese never says "to".
having bool_or(is_verb) or not bool_or(gloss like '%idiom%' or not regexp_matches(gloss, '[A-Za-z]'))
order by word
