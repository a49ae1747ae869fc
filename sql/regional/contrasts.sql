-- One row per region, other region and word that the first uses 5 times or more.
-- `other_hits` is like with like: what the other region would have if its domains were mixed as ours are.
with counts as (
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

parts as (
    select region, domain, sum(hits) as size, sum(sum(hits)) over (partition by region) as region_size
    from counts
    group by region, domain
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
        theirs.region_size as other_size
    from parts as ours
    inner join parts as theirs on ours.region != theirs.region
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
    select distinct region, size, other_region, other_size from matched
)

select
    region_words.region,
    sizes.other_region,
    region_words.word_id,
    region_words.frequency as hits,
    sizes.size,
    round(coalesce(expected.other_hits, 0), 4) as other_hits,
    sizes.other_size,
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
