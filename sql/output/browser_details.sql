-- One row: the evidence, equivalents and verbs as JSON, for the thesaurus browser.
-- `arg_min` stands for an ordered `list`, which takes far more memory for each group.
with heads as (
    select region, word, arg_min(json_array(code, round(score, 3)), rank, 3) as heads
    from rankings
    where method = 'hybrid' and level = 'head' and rank <= 3
    group by region, word
),

regional as (
    select
        regional_words.region,
        regional_words.word,
        json_array(
            regional_words.word, regional_words.spelling, regional_words.region, regional_words.frequency,
            coalesce(heads.heads, []),
            ranking_evidence.neighbours,
            ranking_evidence.contexts,
            ranking_evidence.examples[:2]
        ) as item
    from regional_words
    inner join
        ranking_evidence
        on regional_words.region = ranking_evidence.region and regional_words.word = ranking_evidence.word
    left join heads on regional_words.region = heads.region and regional_words.word = heads.word
),

pairs as (
    select
        equivalents.region,
        equivalents.word,
        max(equivalents.score) * ln(any_value(region_words.frequency)) as interest,
        json_array(
            equivalents.word, equivalents.spelling, equivalents.region,
            arg_min(
                json_array(
                    equivalents.other_word,
                    equivalents.other_spelling,
                    equivalents.other_region,
                    round(equivalents.score, 2)
                ),
                equivalents.other_region,
                20
            )
        ) as item
    from equivalents
    inner join
        region_words
        on equivalents.region = region_words.region and equivalents.word = region_words.word
    where equivalents.rank = 1 and equivalents.score >= 0.7
    group by equivalents.region, equivalents.word, equivalents.spelling
),

frequent as (
    -- `pylex show` and SQL have the rarer verbs.
    select verb, uses, polysemy from verbs
    where cluster is not null
    order by uses desc, verb asc
    limit 20000
),

clustered as (
    select
        verb,
        arg_min(json_array(cluster, round(membership, 2)), (-membership, cluster), 10) as clusters
    from memberships
    where run = 'build' and membership >= 0.1 and verb in (select frequent.verb from frequent)
    group by verb
),

examples as (
    select
        verb,
        frame,
        arg_min(region, (-clarity, region)) as region,
        arg_min(sentence_id, (-clarity, region)) as sentence_id
    from frame_counts
    where verb in (select frequent.verb from frequent)
    group by verb, frame
),

main_frames as (
    select
        verb,
        frame,
        frequency,
        probability,
        row_number() over (partition by verb order by frequency desc, frame asc) as place
    from verb_frames
    where verb in (select frequent.verb from frequent)
    qualify place <= 5
),

framed as (
    select
        main_frames.verb,
        arg_min(
            json_array(
                main_frames.frame,
                round(main_frames.probability, 2),
                if(main_frames.frequency >= 10, left(sentences.text, 80), ''),
                examples.region
            ),
            main_frames.place,
            5
        ) as frames
    from main_frames
    inner join examples on main_frames.verb = examples.verb and main_frames.frame = examples.frame
    inner join sentences on examples.sentence_id = sentences.sentence_id
    group by main_frames.verb
)

-- The parts are joined as text: parsing them into one JSON value would take ten times their size.
select concat(
    '{"regional":[', (select string_agg(item, ',' order by word, region) from regional),
    '],"equivalents":[',
    (select string_agg(item, ',' order by interest desc, word asc, region asc) from pairs),
    '],"verbs":[', (
        select
            string_agg(
                json_array(
                    frequent.verb,
                    frequent.uses,
                    round(frequent.polysemy, 2),
                    clustered.clusters,
                    coalesce(framed.frames, [])
                ),
                ',' order by frequent.uses desc, frequent.verb asc
            )
        from frequent
        inner join clustered on frequent.verb = clustered.verb
        left join framed on frequent.verb = framed.verb
    ),
    '],"clusters":[', (
        select string_agg(json_array(cluster, subclass, verbs, frames, fillers), ',' order by cluster)
        from cluster_profiles
        where run = 'build'
    ),
    ']}'
) as data
