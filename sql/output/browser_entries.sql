-- One row: the categories and entries as JSON, for the thesaurus browser.
with lines as (
    select code, string_agg(word, ' ' order by position) as words from thesaurus_words
    group by code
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
        select
            coalesce(
                list(
                    json_array(code, word, spelling, region, status, round(confidence, 3))
                    order by code, word, region
                ),
                []
            )
        from added_entries
    ),
    'identities',
    (
        select coalesce(list([word, identity] order by word, code), []) from thesaurus_words
        where word != identity
    ),
    'rejected',
    (
        select coalesce(list(region || ' ' || word order by region, word), []) from current_decisions
        where len(codes) = 0
    ),
    'folds', (select [written, folded] from script_folds)
) as data
