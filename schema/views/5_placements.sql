-- What the models make of each word.

create or replace view placements as
select
    rankings.region,
    rankings.word,
    rankings.method,
    rankings.level,
    rankings.rank,
    rankings.code,
    thesaurus_categories.name,
    rankings.score,
    coalesce(region_words.spelling, rankings.word) as spelling
from rankings
inner join thesaurus_categories on rankings.code = thesaurus_categories.code
left join region_words on rankings.region = region_words.region and rankings.word = region_words.word
where rankings.level != 'group';
comment on view placements is 'The ten best categories for each regional word, by each method at each level.';
comment on column placements.region is 'Region code.';
comment on column placements.word is 'The word''s identity.';
comment on column placements.method is 'hybrid, or cosine (Kwong and Tsou 2008).';
comment on column placements.level is 'subclass or head.';
comment on column placements.rank is 'From 1.';
comment on column placements.code is 'The category.';
comment on column placements.name is 'The category''s name.';
comment on column placements.score is
'For hybrid a probability, a subclass''s being the sum of its heads''; else the cosine.';
comment on column placements.spelling is 'How the region writes it.';

create or replace view group_names as
with members as (
    select code, left(code, 4) as head, word, position from thesaurus_words
    where code like '%='
    union all
    select
        concepts.concept_id as code, concepts.head, concept_words.word, min(concept_words.place) as position
    from concepts
    inner join concept_words on concepts.concept_id = concept_words.concept_id
    group by all
)

select code, any_value(head) as head, array_to_string(arg_min(word, position, 8), ' ') as name
from members
group by code;
comment on view group_names is 'Each line of synonyms and each concept, named by its first words.';
comment on column group_names.code is 'A line''s code, or a concept''s id.';
comment on column group_names.head is 'Its head.';
comment on column group_names.name is 'Up to eight of its words.';

create or replace view group_suggestions as
select
    rankings.region,
    rankings.word,
    region_words.spelling,
    rankings.rank,
    rankings.code,
    group_names.head,
    group_names.name,
    rankings.score
from rankings
inner join group_names on rankings.code = group_names.code
inner join region_words on rankings.region = region_words.region and rankings.word = region_words.word
where rankings.level = 'group';
comment on view group_suggestions is 'Five lines of synonyms or concepts that each new word might join.';
comment on column group_suggestions.region is 'Region code.';
comment on column group_suggestions.word is 'The word''s identity.';
comment on column group_suggestions.spelling is 'How the region writes it.';
comment on column group_suggestions.rank is 'From 1.';
comment on column group_suggestions.code is
'A line''s code, or a concept''s id. `pylex accept` takes either.';
comment on column group_suggestions.head is 'Its head.';
comment on column group_suggestions.name is 'Its first words.';
comment on column group_suggestions.score is
'Its probability, if the word is to join any. Many words have no synonym.';

create or replace view placement_evidence as
select ranking_evidence.*, coalesce(region_words.spelling, ranking_evidence.word) as spelling
from ranking_evidence
left join region_words
    on ranking_evidence.region = region_words.region and ranking_evidence.word = region_words.word;
comment on view placement_evidence is 'Why the hybrid method placed each regional word where it did.';
comment on column placement_evidence.region is 'Region code.';
comment on column placement_evidence.word is 'The word''s identity.';
comment on column placement_evidence.neighbours is 'The nearest thesaurus words in its best heads.';
comment on column placement_evidence.contexts is 'Its most telling context words.';
comment on column placement_evidence.examples is 'Sentences of the region that hold it.';
comment on column placement_evidence.spelling is 'How the region writes it.';

create or replace view equivalents as
with listed as (
    select concept_id, region, word, place from concept_words
    where status != 'proposed'
),

held as (
    select ours.region, ours.word, theirs.region as other_region, theirs.word as other_word, theirs.place
    from listed as ours
    inner join listed as theirs on ours.concept_id = theirs.concept_id and ours.region != theirs.region
    -- A region that has the word itself says nothing instead.
    anti join listed as same
        on ours.concept_id = same.concept_id and theirs.region = same.region and ours.word = same.word
),

pairs as (
    select region, word, other_region, other_word, place, null as score from held
    union all
    select region, word, other_region, other_word, null as place, score from word_pairs
),

merged as (
    select region, word, other_region, other_word, min(place) as place, max(score) as model_score from pairs
    group by region, word, other_region, other_word
)

select
    merged.region,
    merged.word,
    own.spelling,
    merged.other_region,
    merged.other_word,
    other.spelling as other_spelling,
    row_number() over (
        partition by merged.region, merged.word, merged.other_region
        order by
            merged.place is null asc, merged.model_score desc nulls last, merged.place asc, other.word asc
    )::smallint as rank,
    case when merged.place is null then merged.model_score else 1 end as score,
    merged.place is not null as is_in_concept,
    merged.model_score
from merged
inner join region_words as own on merged.region = own.region and merged.word = own.word
inner join region_words as other on merged.other_region = other.region and merged.other_word = other.word
anti join unlinked_words
    on
        least(merged.word, merged.other_word) = least(unlinked_words.word, unlinked_words.other_word)
        and greatest(merged.word, merged.other_word)
        = greatest(unlinked_words.word, unlinked_words.other_word);
comment on view equivalents is 'For a word or name that marks a region, what another region may say instead.';
comment on column equivalents.region is 'Region code.';
comment on column equivalents.word is 'The word''s identity. It may be in the thesaurus already.';
comment on column equivalents.spelling is 'How the region writes it.';
comment on column equivalents.other_region is 'The region compared.';
comment on column equivalents.other_word is 'The candidate''s identity.';
comment on column equivalents.other_spelling is 'How the other region writes it.';
comment on column equivalents.rank is 'From 1, for each word and other region.';
comment on column equivalents.score is '1 for a pair of a concept, and otherwise `model_score`.';
comment on column equivalents.is_in_concept is
'Whether a dictionary or a person links the two. These rank first.';
comment on column equivalents.model_score is
'The probability that the two mean the same in some sense, without the concepts. Null if the model has none.';

create or replace view usage_differences as
select
    found.word,
    found.region,
    found.other_region,
    row_number() over (
        partition by found.region, found.other_region order by found.difference desc, found.word asc
    ) as rank,
    found.difference,
    found.contexts,
    found.other_contexts,
    found.subclass,
    found.other_subclass,
    own.spelling,
    other.spelling as other_spelling
from word_differences as found
left join region_words as own on found.region = own.region and found.word = own.word
left join region_words as other on found.other_region = other.region and found.word = other.word;
comment on view usage_differences is
'Same form, different meaning: shared words whose use differs between two regions.';
comment on column usage_differences.word is 'The word''s identity.';
comment on column usage_differences.region is 'The region whose code sorts first.';
comment on column usage_differences.other_region is 'The region compared.';
comment on column usage_differences.rank is 'From 1, for each pair of regions.';
comment on column usage_differences.difference is
'From 0 to 1: the distance between the regions beyond what chance gives.';
comment on column usage_differences.contexts is 'Context words that only the first region favours.';
comment on column usage_differences.other_contexts is 'Context words that only the other region favours.';
comment on column usage_differences.subclass is 'The subclass that the first region''s contexts point to.';
comment on column usage_differences.other_subclass is
'The subclass that the other region''s contexts point to.';
comment on column usage_differences.spelling is 'How the first region writes it.';
comment on column usage_differences.other_spelling is 'How the other region writes it.';

create or replace view review_queue as
with best as (
    select region, word, code, score from rankings
    where method = 'hybrid' and level = 'head' and rank = 1
),

entered as (
    select word, min(status) as status, arg_min(head, (status, head)) as head from entry_lines
    where status != 'accepted'
    group by word
)

select
    key_words.region,
    key_words.word,
    region_words.spelling,
    region_words.frequency,
    best.score as confidence,
    entered.status is not distinct from 'proposed' as is_proposed,
    ln(key_words.sentences)
    * ln(1 + key_words.keyness)
    * case when entered.status = 'listed' then 0.1 else 1.2 - coalesce(best.score, 0) end as usefulness,
    coalesce(entered.status, 'waiting') as status,
    coalesce(entered.head, best.code) as head,
    key_words.is_shared
from key_words
inner join region_words on key_words.region = region_words.region and key_words.word = region_words.word
left join best on key_words.region = best.region and key_words.word = best.word
left join entered on key_words.word = entered.word
anti join current_decisions
    on key_words.region = current_decisions.region and key_words.word = current_decisions.word;
comment on view review_queue is 'The new words of the corpora that nobody has decided on.';
comment on column review_queue.region is 'Region code.';
comment on column review_queue.word is 'The word''s identity.';
comment on column review_queue.spelling is 'How the region writes it.';
comment on column review_queue.frequency is 'Number of uses in the region.';
comment on column review_queue.confidence is 'The probability of its best head.';
comment on column review_queue.is_proposed is 'Whether the model has put it in the thesaurus meanwhile.';
comment on column review_queue.usefulness is
'High for a widely used, strongly regional word whose place is in doubt.';
comment on column review_queue.status is 'listed, proposed, or waiting if it is not in the thesaurus.';
comment on column review_queue.head is 'The head that it stands under, or else its best.';
comment on column review_queue.is_shared is
'Whether all regions use it. It is then under the one that does most.';
