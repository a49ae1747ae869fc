-- One row per category at each of the five levels. One without a heading is named by its first words.
with levels as (
    select
        unnest(['class', 'subclass', 'head', 'paragraph', 'group']) as level,
        unnest([1, 2, 4, 5, 8]) as width,
        unnest([0, 1, 2, 4, 5]) as parent_width
),

grouped as (
    select
        left(thesaurus_groups.code, levels.width) as code,
        levels.level,
        nullif(left(thesaurus_groups.code, levels.parent_width), '') as parent,
        arg_min(array_to_string(thesaurus_groups.words[:3], ' '), thesaurus_groups.code) as first_words
    from thesaurus_groups
    cross join levels
    group by all
)

select
    grouped.code,
    grouped.level,
    grouped.parent,
    coalesce(headings.name, grouped.first_words) as name,
    grouped.code in (select unnest($as_in_cilin::varchar[])) as is_cilin
from grouped
left join headings on grouped.code = headings.code
order by grouped.code
