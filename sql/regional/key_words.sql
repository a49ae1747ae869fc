-- One row per region and word that the thesaurus lacks and that marks the region. A word of
-- `shared_words` marks none, and has one row, under the region that uses it most.
with compared as (
    select
        region,
        word_id,
        any_value(hits) as hits,
        any_value(size) as size,
        round(sum(other_hits), 4) as other_hits,
        sum(other_size) as other_size,
        -- Three times the rate, at p < 0.001. A word that two regions share can still pass against the rest.
        sum(other_size) filter (
            hits / size >= 3 * other_hits / other_size and log_likelihood >= 10.83
        ) / sum(other_size) as share_apart
    from contrasts
    group by region, word_id
),

candidates as (
    select
        region_words.region,
        region_words.word_id,
        region_words.word,
        simple_maths(
            region_words.per_million,
            coalesce(
                1e6 * compared.other_hits / compared.other_size,
                -- A word that the reference counts cannot speak for must not outrank a proven zero.
                case when region_words.region in (select contrasts.region from contrasts) then 5 else 0 end
            )
        ) as keyness,
        log_likelihood(compared.hits, compared.size, compared.other_hits, compared.other_size)
            as log_likelihood,
        region_words.word in (select shared_words.word from shared_words) as is_shared
    from region_words
    inner join new_words on region_words.region = new_words.region and region_words.word = new_words.word
    left join compared on region_words.region = compared.region and region_words.word_id = compared.word_id
    where is_shared or compared.region is null or (compared.share_apart >= 1 / 3 and keyness > 1.5)
    qualify
        not is_shared
        or row_number() over (
            partition by region_words.word order by region_words.frequency desc, region_words.region asc
        ) = 1
),

passages as (
    -- A passage is 2,000 tokens, or a fiftieth of a small region's text.
    select corpora.corpus_id, corpora.region, least(2000, 1 + sizes.size // 50) as width
    from corpora
    inner join (
        select region, sum(frequency) as size from region_words
        group by region
    ) as sizes
        on corpora.region = sizes.region
),

documented as (
    -- Documents stand in for passages, unless they are too few to spread over, or mere sentences.
    select corpus_id from sentences
    where document is not null
    group by corpus_id
    having count(distinct row(source_id, document)) between 20 and count(*) / 3
),

uses as (
    select
        candidates.region,
        candidates.word_id,
        tokens.corpus_id,
        case
            when
                sentences.document is not null
                and tokens.corpus_id in (select documented.corpus_id from documented)
                then [sentences.source_id::bigint, sentences.document::bigint]
            else [(tokens.position // passages.width)::bigint]
        end as passage,
        hash(sentences.text) as sentence,
        -- Three characters on either side, which a boilerplate formula repeats whatever else changes.
        hash(regexp_replace(
            sentences.text[greatest(tokens.start::integer - 2, 1):tokens.start + length(candidates.word) + 3],
            '[0-9０-９]',
            '0',
            'g'
        )) as setting
    from tokens
    inner join passages on tokens.corpus_id = passages.corpus_id
    inner join candidates on passages.region = candidates.region and tokens.word_id = candidates.word_id
    inner join sentences on tokens.sentence_id = sentences.sentence_id
),

dispersed as (
    select region, word_id, count(distinct sentence) as sentences
    from uses
    group by region, word_id
    having
        count(distinct sentence) >= 5
        and count(distinct row(corpus_id, passage)) >= least(5, 2 + count(*) // 10)
        and count(distinct setting) >= greatest(4, sqrt(count(*)) / 2)
)

select
    candidates.region,
    candidates.word,
    candidates.keyness,
    candidates.log_likelihood,
    dispersed.sentences,
    row_number()
        over (
            partition by candidates.region, candidates.is_shared
            order by candidates.keyness desc, candidates.word asc
        )
        as rank,
    candidates.is_shared
from candidates
inner join dispersed on candidates.region = dispersed.region and candidates.word_id = dispersed.word_id
order by candidates.region, rank
