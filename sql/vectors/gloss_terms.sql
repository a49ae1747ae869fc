-- One row per `wanted` word and term of its English glosses, as a number that is the same in every build.
-- Concepts' glosses count only `with_concepts`: they describe the words that vote, never a word being ranked.
with senses as (
    select word, unnest(glosses) as sense, generate_subscripts(glosses, 1) as place
    from dictionary_entries
    where word in (select wanted.word from wanted)
    union all
    select distinct word, gloss as sense, 1 as place
    from dictionary_links
    where $with_concepts and gloss is not null and word in (select wanted.word from wanted)
),

phrases as (
    -- Pinyin, classifiers and marks of region or register say nothing of the meaning.
    select
        word,
        place,
        unnest(string_split(regexp_replace(
            lower(sense), '\[[^\]]*\]|\p{Han}+\||\((tw|hk|idiom|coll\.|loanword|dialect|literary)\)', ' ', 'g'
        ), ';')) as phrase
    from senses
    where not regexp_matches(sense, '^(CL:|surname |(Taiwan|also) pr\.)')
),

stemmed as (
    select
        word,
        place,
        regexp_extract_all(
            regexp_replace(phrase, '([a-z]{3})(?:ations?|ings?|ies|ed|es|e|s|y)\b', '\1', 'g'),
            '[a-z]{2,}|\p{Han}+'
        ) as stems
    from phrases
),

terms as (
    -- Early senses and short ones count most. A short one is also a term as a whole.
    select word, unnest(stems) as term, 1 / sqrt(len(stems) * (1 + place) / 2) as weight from stemmed
    union all
    select word, array_to_string(stems, ' ') as term, 0.7 / sqrt((1 + place) / 2) as weight from stemmed
    where len(stems) between 2 and 3
    union all
    -- A gloss such as "see 出租车" then finds that word.
    select word, word as term, 0.5 as weight from wanted
    where $with_concepts and word in (select senses.word from senses)
)

select word, md5_number_lower(term) as term, max(weight)::float as weight
from terms
group by word, terms.term
