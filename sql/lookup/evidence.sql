-- One row per region and piece of evidence for a word's placement.
with pieces as (
    select
        region,
        unnest(['near', 'contexts', 'example', 'example', 'example']) as kind,
        unnest([array_to_string(neighbours, ' '), array_to_string(contexts, ' ')] || examples) as evidence,
        unnest(range(5)) as place
    from ranking_evidence
    where word = $word
)

select region, kind, evidence from pieces
where evidence != ''
order by region, place
