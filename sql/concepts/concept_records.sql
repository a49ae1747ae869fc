-- One row per concept in the JSON `rows`, whose members are stored. It takes the head and the gloss that it
-- lacks from its words, where they leave no doubt.
with given as (
    select
        unnest(
            from_json($rows, '[{"concept_id": "varchar", "head": "varchar", "gloss": "varchar"}]'),
            max_depth := 2
        )
),

members as (
    select concept_id, word, count(*) over (partition by concept_id) as size
    from (
        select distinct concept_id, word from concept_members
        where is_edited = $is_edited
    ) as words
),

filed as (
    select members.*, thesaurus_words.code
    from members
    inner join thesaurus_words on members.word = thesaurus_words.identity
),

shared_lines as (
    select concept_id, code from filed
    where code like '%='
    group by concept_id, code, size
    having count(distinct word) = size
),

head_votes as (
    select concept_id, left(code, 4) as head, count(distinct word) as votes from filed
    group by concept_id, head
    qualify votes = max(votes) over (partition by concept_id)
),

clear_heads as (
    -- A concept that `core` leaves without a head is a name, whatever else its words may mean.
    select concept_id, min(head) as head from head_votes
    where
        concept_id not in (
            select dictionary_links.link_id from dictionary_links
            where dictionary_links.dictionary = 'core' and dictionary_links.head is null
        )
    group by concept_id
    having count(*) = 1
),

clear_glosses as (
    select members.concept_id, min(dictionary_entries.glosses[1]) as gloss
    from members
    inner join dictionary_entries on members.word = dictionary_entries.word
    where len([gloss for gloss in dictionary_entries.glosses if gloss not like 'CL:%']) = 1  -- noqa: RF02
    group by members.concept_id
),

headed as (
    select
        given.concept_id,
        coalesce(given.head, clear_heads.head) as head,
        coalesce(given.gloss, clear_glosses.gloss) as gloss
    from given
    left join clear_heads on given.concept_id = clear_heads.concept_id
    left join clear_glosses on given.concept_id = clear_glosses.concept_id
)

select headed.*, $is_edited as is_edited, min(shared_lines.code) as group_code
from headed
left join
    shared_lines
    on headed.concept_id = shared_lines.concept_id and headed.head = left(shared_lines.code, 4)
group by headed.concept_id, headed.head, headed.gloss
