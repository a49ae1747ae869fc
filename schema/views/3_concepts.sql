-- Dictionaries and concepts: who calls what by which name.

create or replace view glosses as
select word, traditional as spelling, pinyin, glosses, dictionary as source from dictionary_entries;
comment on view glosses is 'The entries of CC-CEDICT, and of your dictionaries in its format.';
comment on column glosses.word is 'The word''s identity.';
comment on column glosses.spelling is 'Its Traditional form in this reading.';
comment on column glosses.pinyin is 'With tone numbers.';
comment on column glosses.glosses is 'Its senses in English.';
comment on column glosses.source is 'The dictionary.';

create or replace view reference_frequencies as
with sizes as (
    select region, sum(size) as size
    from (select distinct region, domain, size from reference_counts) as parts
    group by region
)

select
    reference_counts.region,
    reference_counts.word,
    min(reference_counts.spelling) as spelling,
    sum(reference_counts.frequency)::bigint as frequency,
    1e6 * sum(reference_counts.frequency) / sizes.size as per_million
from reference_counts
inner join sizes on reference_counts.region = sizes.region
group by reference_counts.region, reference_counts.word, sizes.size;
comment on view reference_frequencies is
'How often each region uses each word in the news that `core` was counted on.';
comment on column reference_frequencies.region is 'Region code.';
comment on column reference_frequencies.word is 'The word''s identity.';
comment on column reference_frequencies.spelling is 'How the region writes it.';
comment on column reference_frequencies.frequency is 'Number of uses.';
comment on column reference_frequencies.per_million is 'Uses per million of the region''s words.';

create or replace view concept_words as
with standing as (
    select concept_members.*
    from concept_members
    anti join concept_records as edited
        on concept_members.concept_id = edited.concept_id and edited.is_edited > concept_members.is_edited
    anti join current_decisions as rejected
        on
            concept_members.region = rejected.region
            and concept_members.word = rejected.word
            and len(rejected.codes) = 0
            and concept_members.turn < rejected.turn
)

select
    concept_id,
    region,
    word,
    spelling,
    sources[1] as source,
    status,
    confidence,
    sources,
    sources[1] = 'core' as is_model_labelled,
    place
from standing
qualify min(word) over (partition by concept_id) != max(word) over (partition by concept_id);
comment on view concept_words is 'Each region''s words for each concept. A word can be in several concepts.';
comment on column concept_words.concept_id is 'The concept.';
comment on column concept_words.region is 'Region code.';
comment on column concept_words.word is 'The word''s identity.';
comment on column concept_words.spelling is 'How the region writes it.';
comment on column concept_words.source is 'Who says so: a dictionary, `model`, or the judge who linked it.';
comment on column concept_words.status is
'accepted (by a person), listed (in a dictionary) or proposed (by the model).';
comment on column concept_words.confidence is 'The probability of a proposed word; else 1.';
comment on column concept_words.sources is 'All who say so, `source` first.';
comment on column concept_words.is_model_labelled is
'Whether `source` is `core`, whose rows a language model wrote.';
comment on column concept_words.place is 'Its order in the concept: a region''s commonest word comes first.';

create or replace view concepts as
select concept_id, head, gloss, group_code
from concept_records
where concept_id in (select concept_words.concept_id from concept_words)
qualify is_edited = max(is_edited) over (partition by concept_id);
comment on view concepts is 'One row per meaning for which regions have different words.';
comment on column concepts.concept_id is 'Stays the same through rebuilds and edits.';
comment on column concepts.head is 'Its head in the thesaurus; null for names, and where none is known.';
comment on column concepts.gloss is 'What it means, in English.';
comment on column concepts.group_code is 'An original line of synonyms that holds all its words.';

create or replace view false_friends as
with standing as materialized (
    -- CC-CEDICT and OpenCC give pairs, so that a word's absence from a region says nothing there.
    select concept_id, region, word, spelling from concept_words
    where source not in ('cedict', 'opencc', 'model')
),

meanings as (
    select word, region, min(spelling) as spelling, list(concept_id order by concept_id) as concept_ids
    from standing
    group by word, region
),

differing as (
    select
        ours.word,
        ours.spelling,
        ours.region,
        unnest(ours.concept_ids) as concept_id,
        theirs.region as other_region,
        theirs.concept_ids as other_concept_ids,
        list_has_any(ours.concept_ids, theirs.concept_ids) as is_partial
    from meanings as ours
    inner join meanings as theirs on ours.word = theirs.word and ours.concept_ids != theirs.concept_ids
),

shades as (
    -- Concepts with a second word in common are shades of one meaning.
    select differing.word, differing.concept_id, differing.other_region
    from differing
    inner join standing as ours on differing.concept_id = ours.concept_id and differing.word != ours.word
    inner join standing as theirs on ours.word = theirs.word
    where list_contains(differing.other_concept_ids, theirs.concept_id)
)

select differing.*
from differing
semi join standing on differing.concept_id = standing.concept_id and differing.other_region = standing.region
anti join shades
    on
        differing.word = shades.word
        and differing.concept_id = shades.concept_id
        and differing.other_region = shades.other_region
where not list_contains(differing.other_concept_ids, differing.concept_id);
comment on view false_friends is
'A word''s meaning in one region that another region, which uses the word too, says otherwise.';
comment on column false_friends.word is 'The word''s identity.';
comment on column false_friends.spelling is 'How the region writes it.';
comment on column false_friends.region is 'Region code.';
comment on column false_friends.concept_id is 'A concept that it stands for there.';
comment on column false_friends.other_region is 'A region where it does not.';
comment on column false_friends.other_concept_ids is 'What it stands for in that region.';
comment on column false_friends.is_partial is 'Whether the two regions share another of its meanings.';
