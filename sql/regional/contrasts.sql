-- One row per region, other region and word that the first uses 5 times or more.
-- `other_hits` is like with like: what the other region would have if its domains were mixed as ours are.
-- The reference counts stand in for each region that the lexicon has no text of. `is_unlisted` marks a word
-- that they have in no region, whose zero may only mean that it was left out or cut differently.
with own_counts as (
    select
        corpora.region,
        coalesce(corpora.domain, '') as domain,
        word_counts.word_id,
        sum(word_counts.frequency)::double as hits
    from word_counts
    inner join corpora on word_counts.corpus_id = corpora.corpus_id
    inner join tags on word_counts.tag_id = tags.tag_id
    where tags.tag != 'punctuation'
    group by all
),

stand_ins as (
    select region, domain, word, frequency, size from reference_counts
    where region not in (select own_counts.region from own_counts)
),

counts as (
    select region, domain, word_id, hits from own_counts
    union all
    select stand_ins.region, stand_ins.domain, words.word_id, stand_ins.frequency as hits
    from stand_ins
    inner join words on stand_ins.word = words.word
),

texts as (
    select region, domain, sum(hits) as size, false as is_reference from own_counts
    group by region, domain
    union all
    select distinct region, domain, size, true as is_reference from stand_ins
),

parts as (
    select region, domain, size, is_reference, sum(size) over (partition by region) as region_size from texts
),

matched as (
    -- Where the other region lacks one of our domains, all its text stands in for that domain.
    select
        ours.region,
        ours.domain as our_domain,
        ours.size / ours.region_size as share,
        ours.region_size as size,
        theirs.region as other_region,
        theirs.domain,
        theirs.size as part_size,
        theirs.region_size as other_size,
        theirs.is_reference
    from parts as ours
    inner join parts as theirs on ours.region != theirs.region
    where not ours.is_reference
    qualify
        ours.domain = theirs.domain
        or not bool_or(ours.domain = theirs.domain)
            over (partition by ours.region, ours.domain, theirs.region)
),

weights as (
    select
        region,
        other_region,
        domain,
        share * other_size / sum(part_size) over (partition by region, our_domain, other_region) as weight
    from matched
),

expected as (
    select
        weights.region, weights.other_region, counts.word_id, sum(counts.hits * weights.weight) as other_hits
    from counts
    inner join weights on counts.region = weights.other_region and counts.domain = weights.domain
    where
        counts.word_id in (
            select region_words.word_id from region_words
            where region_words.frequency >= 5
        )
    group by all
),

sizes as (
    select distinct region, size, other_region, other_size, is_reference from matched
)

select
    region_words.region,
    sizes.other_region,
    region_words.word_id,
    region_words.frequency as hits,
    sizes.size,
    round(coalesce(expected.other_hits, 0), 4) as other_hits,
    sizes.other_size,
    sizes.is_reference,
    sizes.is_reference
    and region_words.word not in (select reference_counts.word from reference_counts) as is_unlisted,
    log_likelihood(
        region_words.frequency, sizes.size, round(coalesce(expected.other_hits, 0), 4), sizes.other_size
    ) as log_likelihood
from region_words
inner join sizes on region_words.region = sizes.region
left join expected
    on
        region_words.region = expected.region
        and sizes.other_region = expected.other_region
        and region_words.word_id = expected.word_id
where region_words.frequency >= 5
