-- One row per class, subclass and head.
select code, parent, name from thesaurus_categories
where level in ('class', 'subclass', 'head')
order by code
