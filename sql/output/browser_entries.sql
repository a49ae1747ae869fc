-- One row: the categories and all that an edit can change, as JSON, for the thesaurus browser.
with lines as (
    select code, string_agg(word, ' ' order by position) as words from thesaurus_words
    group by code
),

uses as (
    select word, sum(frequency) as frequency
    from
        (
            select word, frequency from reference_counts
            union all
            select word, frequency from region_words
        ) as counts
    group by word
),

added as (
    select
        word,
        json_array(code, word, spelling, list_sort(list(region)), status, round(confidence, 3)) as item
    from added_entries
    group by code, word, spelling, status, confidence
),

members as (
    select
        concept_id,
        json_array(
            place, word, spelling, list_sort(list(region)), source, status, round(confidence, 2)
        ) as item
    from concept_words
    group by concept_id, word, spelling, source, status, confidence, place
),

meanings as (
    select json_array(concept_id, concepts.head, concepts.gloss, list_sort(list(members.item))) as item
    from concepts
    inner join members using (concept_id)
    group by concept_id, concepts.head, concepts.gloss
),

friends as (
    select distinct json_array(word, region, concept_id, other_region, is_partial) as item from false_friends
),

contents as (
    select json_array(word, region, definition, note, pronunciation, examples) as item from entry_contents
)

select json_object(
    'categories',
    (select json_group_object(
        code, name) from (
        from categories
        where level in ('class', 'subclass', 'head')
        order by code
    )),
    'lines', (select list([code, words] order by code) from lines),
    'added', (
        select coalesce(list(added.item order by uses.frequency desc, added.item asc), [])
        from added
        left join uses using (word)
    ),
    'concepts', (select coalesce(list(item order by item), []) from meanings),
    'falseFriends', (select coalesce(list(item order by item), []) from friends),
    'contents', (select coalesce(list(item order by item), []) from contents),
    'unlinked', (select coalesce(list([word, other_word] order by word, other_word), []) from unlinked_words),
    'identities',
    (
        select coalesce(list([word, identity] order by word, code), []) from thesaurus_words
        where word != identity
    ),
    'rejected',
    (
        select
            coalesce(list(concat(region, ' ', word) order by region, word), [])
        from current_decisions
        where len(codes) = 0
    ),
    'variants', (select coalesce(list([variant, standard] order by variant), []) from word_folds),
    'folds', (select [written, folded] from script_folds)
) as data
