-- One row: the counts, glosses, evidence, guessed equivalents and verbs as JSON, for the browser.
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
    where equivalents.rank = 1 and equivalents.score >= 0.7 and not equivalents.is_in_concept
    group by equivalents.region, equivalents.word, equivalents.spelling
),

frequent as (
    -- `pylex show` and SQL have the rarer verbs.
    select verb, uses, polysemy from verbs
    where cluster is not null
    order by uses desc, verb asc
    limit 20000
),

sensed as (
    select
        senses.verb,
        arg_min(
            json_array(
                senses.cluster, round(senses.share, 2), senses.frames, senses.fillers,
                if(senses.share * frequent.uses >= 20, left(sentences.text, 80), '')
            ),
            (-senses.share, senses.cluster),
            50
        ) as senses
    from senses
    inner join frequent on senses.verb = frequent.verb
    left join sentences on senses.sentence_ids[1] = sentences.sentence_id
    group by senses.verb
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

ranked_frames as (
    select
        verb,
        frame,
        frequency,
        probability,
        row_number() over (partition by verb order by frequency desc, frame asc) as place
    from verb_frames
    where verb in (select frequent.verb from frequent)
),

framed as (
    select
        ranked_frames.verb,
        arg_min(
            json_array(
                ranked_frames.frame,
                round(ranked_frames.probability, 2),
                if(ranked_frames.frequency >= 10, left(sentences.text, 80), ''),
                examples.region
            ),
            ranked_frames.place,
            200
        ) as frames
    from ranked_frames
    inner join examples on ranked_frames.verb = examples.verb and ranked_frames.frame = examples.frame
    inner join sentences on examples.sentence_id = sentences.sentence_id
    group by ranked_frames.verb
),

counted as (
    -- A word's regions are one string, which the page splits when it needs them: that loads far faster.
    select
        word,
        array_to_string(
            list_sort(
                list(concat_ws('|', region, coalesce(reference.frequency, 0), coalesce(own.frequency, 0)))
            ),
            chr(9)
        ) as counts
    from reference_frequencies as reference
    full join region_words as own using (region, word)
    group by word
    having
        count(reference.frequency) > 0 or sum(own.frequency) >= 5
        or word in (select thesaurus_words.identity from thesaurus_words)
),

sizes as (
    select 'reference' as source, region, round(1e6 * max(frequency) / max(per_million)) as size
    from reference_frequencies
    group by region
    union all
    select 'corpus' as source, region, round(1e6 * max(frequency) / max(per_million)) as size
    from region_words
    group by region
),

glossed as (
    select
        word,
        array_to_string(
            list_sort(list(concat_ws('|', source, pinyin, array_to_string(glosses, '; ')))), chr(9)
        ) as readings
    from glosses
    where
        word in (select counted.word from counted)
        or word in (select thesaurus_words.identity from thesaurus_words)
        or word in (select dictionary_links.word from dictionary_links)
        or word in (select dictionary_places.word from dictionary_places)
    group by word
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
                    coalesce(sensed.senses, []),
                    coalesce(framed.frames, [])
                ),
                ',' order by frequent.uses desc, frequent.verb asc
            )
        from frequent
        left join sensed on frequent.verb = sensed.verb
        left join framed on frequent.verb = framed.verb
    ),
    '],"clusters":[', (
        select string_agg(json_array(cluster, name, subclass, frames, fillers), ',' order by cluster)
        from verb_clusters
        where run = 'build'
    ),
    '],"counts":[', (select string_agg(json_array(word, counts), ',' order by word) from counted),
    '],"sizes":[',
    (select string_agg(json_array(source, region, size), ',' order by source, region) from sizes),
    '],"glosses":[', (select string_agg(json_array(word, readings), ',' order by word) from glossed),
    '],"credits":[', (
        select string_agg(json_array(name, credit, licence), ',' order by name) from dictionaries
        where is_on
    ),
    ']}'
) as data
