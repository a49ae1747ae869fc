-- Verbs: their frames, fillers and classes.

create or replace view verb_frames as
select
    frame_tests.verb,
    frame_tests.frame,
    frame_tests.frequency,
    frame_tests.frequency / sum(frame_tests.frequency) over (partition by frame_tests.verb) as probability,
    frame_tests.verdict = 'rescued' as is_rescued,
    usual_spellings.spelling
from frame_tests
left join usual_spellings on frame_tests.verb = usual_spellings.word
where frame_tests.verdict != 'dropped';
comment on view verb_frames is 'Each verb''s subcategorization frames, after the binomial filter.';
comment on column verb_frames.verb is 'The verb''s identity.';
comment on column verb_frames.frame is
'Slots around V: NP VP QP BP PP BAP BIP TP MP JP S. A dropped subject counts as NP.';
comment on column verb_frames.frequency is 'Uses in all regions.';
comment on column verb_frames.probability is 'Share among the verb''s kept frames.';
comment on column verb_frames.is_rescued is
'Too rare for the filter, but it alternates with a frame that passed, or has a very clear use.';
comment on column verb_frames.spelling is 'The verb''s usual spelling.';

create or replace view regional_frames as
with kept as (
    select
        frame_counts.*,
        max(frame_counts.clarity) over (partition by frame_counts.verb, frame_counts.frame) as best_clarity,
        sum(frame_counts.frequency) over (partition by frame_counts.verb, frame_counts.region) as uses,
        sum(frame_counts.frequency) over (partition by frame_counts.verb, frame_counts.frame)
        - frame_counts.frequency as other_frequency,
        sum(frame_counts.frequency) over (partition by frame_counts.verb) - uses as other_uses
    from frame_counts
    inner join frame_tests on frame_counts.verb = frame_tests.verb and frame_counts.frame = frame_tests.frame
    where frame_tests.verdict != 'dropped'
)

select
    kept.region,
    kept.verb,
    kept.frame,
    kept.frequency,
    kept.frequency / kept.uses as probability,
    kept.other_frequency / nullif(kept.other_uses, 0) as probability_elsewhere,
    log_likelihood(kept.frequency, kept.uses, kept.other_frequency, nullif(kept.other_uses, 0))
        as log_likelihood,
    case when kept.clarity >= least(0.8, kept.best_clarity) then sentences.text end as example,
    region_words.spelling
from kept
inner join sentences on kept.sentence_id = sentences.sentence_id
left join region_words on kept.region = region_words.region and kept.verb = region_words.word;
comment on view regional_frames is
'Each verb''s frames in each region, with an example and the difference from the others.';
comment on column regional_frames.region is 'Region code.';
comment on column regional_frames.verb is 'The verb''s identity.';
comment on column regional_frames.frame is 'As in verb_frames.';
comment on column regional_frames.frequency is 'Uses in the region.';
comment on column regional_frames.probability is 'Share among the verb''s kept frames in the region.';
comment on column regional_frames.probability_elsewhere is 'The same share in the other regions together.';
comment on column regional_frames.log_likelihood is 'G-squared for the difference between the two shares.';
comment on column regional_frames.example is
'A clear use in the region, as written. Null if only other regions have a clear one.';
comment on column regional_frames.spelling is 'How the region writes it.';

create or replace view frame_inventory as
select frame, count(*) as verbs, sum(frequency)::bigint as frequency, any_value(error_rate) as error_rate
from frame_tests
where verdict != 'dropped'
group by frame;
comment on view frame_inventory is 'The induced inventory: every frame that some verb keeps.';
comment on column frame_inventory.frame is 'As in verb_frames.';
comment on column frame_inventory.verbs is 'How many verbs keep it.';
comment on column frame_inventory.frequency is 'Its uses with those verbs.';
comment on column frame_inventory.error_rate is
'The estimated rate at which it turns up with verbs that lack it.';

create or replace view verb_fillers as
with slots as (
    select
        words.word as verb,
        unnest(
            [
                'subject',
                'object',
                'indirect object',
                '把 object',
                'agent',
                'preposition',
                'oblique',
                'complement'
            ]
        ) as slot,
        unnest(
            [
                uses.subject_id,
                uses.object_id,
                uses.indirect_object_id,
                uses.ba_object_id,
                uses.agent_id,
                uses.preposition_id,
                uses.oblique_id,
                uses.complement_id
            ]
        ) as filler_id
    from verb_uses as uses
    inner join words on uses.verb_id = words.word_id
),

counts as (
    select verb, slot, filler_id, count(*) as frequency
    from slots
    where filler_id is not null
    group by all
),

totals as (
    -- Joined before it is summed, so that a query for one verb reads only that verb's fillers.
    select
        counts.verb,
        counts.slot,
        region_words.word as filler,
        counts.frequency,
        sum(region_words.frequency) as total,
        arg_min(region_words.spelling, (-region_words.frequency, region_words.spelling)) as filler_spelling
    from counts
    inner join region_words on counts.filler_id = region_words.word_id
    group by all
),

classed as (
    select
        totals.*,
        list_sort(list(distinct left(thesaurus_words.code, 2)) filter (thesaurus_words.code is not null))
            as subclasses
    from totals
    left join thesaurus_words on totals.filler = thesaurus_words.identity
    group by all
)

select
    classed.verb,
    classed.slot,
    classed.filler,
    classed.frequency,
    log_dice(
        classed.frequency,
        sum(classed.frequency) over (partition by classed.verb, classed.slot),
        classed.total
    ) as log_dice,
    classed.subclasses,
    usual_spellings.spelling,
    classed.filler_spelling
from classed
left join usual_spellings on classed.verb = usual_spellings.word;
comment on view verb_fillers is 'The words that head each argument of a verb.';
comment on column verb_fillers.verb is 'The verb''s identity.';
comment on column verb_fillers.slot is
'subject, object, indirect object, 把 object, agent, preposition, oblique or complement.';
comment on column verb_fillers.filler is 'The head word''s identity.';
comment on column verb_fillers.frequency is 'Uses in this slot of this verb.';
comment on column verb_fillers.log_dice is 'How typical the filler is; 14 at most.';
comment on column verb_fillers.subclasses is 'The filler''s subclasses in the original thesaurus.';
comment on column verb_fillers.spelling is 'The verb''s usual spelling.';
comment on column verb_fillers.filler_spelling is 'The filler''s usual spelling.';

create or replace view verb_alternations as
select
    ones.verb,
    alternations.alternation,
    ones.frame,
    others.frame as other_frame,
    ones.frequency,
    others.frequency as other_frequency,
    ones.spelling
from alternations
inner join verb_frames as ones on alternations.frame = ones.frame
inner join verb_frames as others on ones.verb = others.verb and alternations.other_frame = others.frame;
comment on view verb_alternations is 'Pairs of a verb''s frames that can say the same thing.';
comment on column verb_alternations.verb is 'The verb''s identity.';
comment on column verb_alternations.alternation is 'Its kind: 把, 被, dative, oblique, object drop or clause.';
comment on column verb_alternations.frame is 'The basic frame.';
comment on column verb_alternations.other_frame is 'Its alternative.';
comment on column verb_alternations.frequency is 'Uses of the basic frame.';
comment on column verb_alternations.other_frequency is 'Uses of the alternative.';
comment on column verb_alternations.spelling is 'The verb''s usual spelling.';

create or replace view verb_memberships as
select memberships.*, memberships.membership >= 0.1 as is_member, usual_spellings.spelling
from memberships
left join usual_spellings on memberships.verb = usual_spellings.word;
comment on view verb_memberships is 'Fuzzy memberships. A verb''s memberships in one run add up to 1.';
comment on column verb_memberships.run is
'`build` for all frequent verbs; `cluster` for the last `pylex cluster`; `paper-…` for the paper''s 60.';
comment on column verb_memberships.verb is 'The verb''s identity.';
comment on column verb_memberships.cluster is 'From 1, the largest first.';
comment on column verb_memberships.membership is
'From 0 to 1: the share of its uses that the class explains. The run `build` has no rows for 0.';
comment on column verb_memberships.is_member is 'Whether it reaches Han and Zhao''s threshold, 0.1.';
comment on column verb_memberships.spelling is 'The verb''s usual spelling.';

create or replace view verb_clusters as
select
    cluster_profiles.run,
    cluster_profiles.cluster,
    cluster_profiles.verbs,
    cluster_profiles.frames,
    cluster_profiles.fillers,
    cluster_profiles.subclass,
    thesaurus_categories.name as subclass_name,
    coalesce(
        thesaurus_categories.name || ' (' || array_to_string(cluster_profiles.verbs[:2], ' ') || ')',
        array_to_string(cluster_profiles.verbs[:3], ' ')
    ) as name
from cluster_profiles
left join thesaurus_categories on cluster_profiles.subclass = thesaurus_categories.code;
comment on view verb_clusters is 'What each cluster is like.';
comment on column verb_clusters.run is 'As in verb_memberships.';
comment on column verb_clusters.cluster is 'As in verb_memberships.';
comment on column verb_clusters.verbs is 'Its most typical verbs.';
comment on column verb_clusters.frames is 'Its commonest frames.';
comment on column verb_clusters.fillers is 'Its most typical objects and subjects.';
comment on column verb_clusters.subclass is 'The subclass of most of its verbs; null if none has most.';
comment on column verb_clusters.subclass_name is 'That subclass''s name.';
comment on column verb_clusters.name is 'That name with two typical verbs, or else three typical verbs.';

create or replace view verbs as
with uses as (
    select verb, sum(frequency)::bigint as uses from frame_counts
    group by verb
),

best as (
    select verb, arg_max(cluster, membership) as cluster, max(membership, 2) as largest
    from memberships
    where run = 'build'
    group by verb
)

select
    uses.verb,
    uses.uses,
    best.cluster,
    1 - (best.largest[1] - coalesce(best.largest[2], 0)) as confusion_index,
    polysemy_scores.polysemy,
    usual_spellings.spelling
from uses
left join usual_spellings on uses.verb = usual_spellings.word
left join best on uses.verb = best.verb
left join polysemy_scores on uses.verb = polysemy_scores.verb;
comment on view verbs is 'Every verb that the corpora attest.';
comment on column verbs.verb is 'The verb''s identity.';
comment on column verbs.uses is 'Uses as a verb.';
comment on column verbs.cluster is
'Its main cluster in the run `build`; null if it has too few uses to be clustered.';
comment on column verbs.confusion_index is 'One less the gap between its two largest memberships.';
comment on column verbs.polysemy is
'The probability that it has senses in several subclasses; null under 5 uses.';
comment on column verbs.spelling is 'The verb''s usual spelling.';

create or replace view regional_senses as
with totals as (
    select
        sense_counts.*,
        sum(frequency) over (partition by verb, region) as uses,
        sum(frequency) over (partition by verb, cluster) - frequency as other_frequency,
        nullif(sum(frequency) over (partition by verb) - uses, 0) as other_uses
    from sense_counts
)

select
    totals.region,
    totals.verb,
    totals.cluster,
    totals.frequency,
    totals.frequency / totals.uses as share,
    totals.other_frequency / totals.other_uses as share_elsewhere,
    log_likelihood(totals.frequency, totals.uses, totals.other_frequency, totals.other_uses)
        as log_likelihood,
    region_words.spelling
from totals
inner join senses on totals.verb = senses.verb and totals.cluster = senses.cluster
left join region_words on totals.region = region_words.region and totals.verb = region_words.word;
comment on view regional_senses is
'Each sense of a verb in each region that has it, and the difference from the others.';
comment on column regional_senses.region is 'Region code.';
comment on column regional_senses.verb is 'The verb''s identity.';
comment on column regional_senses.spelling is 'How the region writes it.';
comment on column regional_senses.cluster is 'As in verb_senses.';
comment on column regional_senses.frequency is
'The region''s uses that the class explains best, in a sample of the verb''s.';
comment on column regional_senses.share is 'Their share of the region''s sampled uses of the verb.';
comment on column regional_senses.share_elsewhere is 'The same share in the other regions together.';
comment on column regional_senses.log_likelihood is 'G-squared for the difference between the two shares.';

create or replace view verb_senses as
with shown as (
    select verb, cluster, unnest(sentence_ids) as sentence_id, generate_subscripts(sentence_ids, 1) as place
    from senses
),

quoted as (
    select shown.verb, shown.cluster, list(sentences.text order by shown.place) as examples
    from shown
    inner join sentences on shown.sentence_id = sentences.sentence_id
    group by all
),

marked as (
    -- 10.83 is G-squared at p = 0.001.
    select verb, cluster, list(region order by region) as regions
    from regional_senses
    where log_likelihood >= 10.83 and share >= 1.5 * share_elsewhere and frequency >= 5
    group by all
)

select
    senses.verb,
    senses.cluster,
    verb_clusters.name,
    senses.share,
    senses.frames,
    senses.fillers,
    coalesce(quoted.examples, []) as examples,
    coalesce(marked.regions, []) as regions,
    usual_spellings.spelling
from senses
left join verb_clusters on verb_clusters.run = 'build' and senses.cluster = verb_clusters.cluster
left join quoted on senses.verb = quoted.verb and senses.cluster = quoted.cluster
left join marked on senses.verb = marked.verb and senses.cluster = marked.cluster
left join usual_spellings on senses.verb = usual_spellings.word;
comment on view verb_senses is
'Each class of a verb, with the uses that it explains. A minor sense needs 0.03 and five uses.';
comment on column verb_senses.verb is 'The verb''s identity.';
comment on column verb_senses.cluster is 'The class, in the run `build`.';
comment on column verb_senses.name is 'The class''s name.';
comment on column verb_senses.share is
'The share of the verb''s uses that the class explains: its membership.';
comment on column verb_senses.frames is 'The commonest frames of those uses.';
comment on column verb_senses.fillers is 'Their typical objects, or else complements, obliques and subjects.';
comment on column verb_senses.examples is 'Up to three of their sentences, as written.';
comment on column verb_senses.regions is
'Regions where the sense is significantly commoner than elsewhere, and by half or more. See regional_senses.';
comment on column verb_senses.spelling is 'The verb''s usual spelling.';
