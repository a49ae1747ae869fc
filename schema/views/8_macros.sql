-- The usual questions, as macros that any DuckDB client can call.
-- DuckDB 1.x cannot read a stored `if()`, or a `with` in a stored macro.
-- The linter takes their parameters for columns.
-- noqa: disable=RF02

create or replace macro identity_of(text) as coalesce(
    (
        select min(region_words.word) from region_words
        where region_words.word = text
    ),
    (
        select min(region_words.word) from region_words
        where region_words.spelling = text
    ),
    (
        select min(concept_members.word) from concept_members
        where text in (concept_members.word, concept_members.spelling)
    ),
    (
        select min(word_folds.standard) from word_folds
        where word_folds.variant in (
            text, (select translate(text, script_folds.written, script_folds.folded) from script_folds)
        )
    ),
    (select translate(text, script_folds.written, script_folds.folded) from script_folds),
    text
);

create or replace macro word_id_of(text) as (
    select words.word_id from words
    where words.word = identity_of(text)
);

create or replace macro synonyms(wanted) as table
    select distinct others.code, others.word, others.spelling, others.region, others.status
    from thesaurus_entries as ours
    inner join thesaurus_entries as others on ours.code = others.code and ours.word != others.word
    anti join unlinked_words
        on
            least(ours.word, others.word) = least(unlinked_words.word, unlinked_words.other_word)
            and greatest(ours.word, others.word) = greatest(unlinked_words.word, unlinked_words.other_word)
    where ours.word = identity_of(wanted) and ours.code like '%='
    order by all;

create or replace macro words_under(category) as table
    select code, word, spelling, region, status, confidence
    from thesaurus_entries
    where starts_with(code, category)
    order by code, position, word, region;

create or replace macro keywords(of_region) as table
    select rank, word, spelling, frequency, keyness
    from regional_words
    where region = upper(of_region)
    order by rank;

create or replace macro concordance(
    wanted, in_region := null, in_corpus := null, in_frame := null, most := 1000, skipped := 0
) as table
    select
        hits.region,
        hits.corpus,
        sources.path as source,
        sentences.line,
        left(sentences.text, hits.start) as before,
        substring(sentences.text, hits.start + 1, length(wanted)) as keyword,
        substring(sentences.text, hits.start + 1 + length(wanted)) as after,
        hits.frame,
        sentences.record
    from (
        select corpora.region, corpora.name as corpus, found.sentence_id, found.start, uses.frame
        from (
            select * from tokens
            where word_id = word_id_of(wanted)
        ) as found
        inner join corpora on found.corpus_id = corpora.corpus_id
        left join (
            select * from verb_uses
            where verb_id = word_id_of(wanted)
        ) as uses on found.sentence_id = uses.sentence_id and found.start = uses.start
        where
            corpora.region = coalesce(upper(in_region), corpora.region)
            and corpora.name = coalesce(in_corpus, corpora.name)
            and (in_frame is null or uses.frame = upper(in_frame))
        -- Spread through the corpora, so that a limit does not show one story alone.
        order by (found.position::bigint * 40503) % 65521, corpora.name, found.position
        limit most offset skipped
    ) as hits
    inner join sentences on hits.sentence_id = sentences.sentence_id
    inner join sources on sentences.source_id = sources.source_id
    order by hits.region, hits.corpus, hits.sentence_id, hits.start;

create or replace macro collocates_by_id(wanted_id) as table
    select
        together.region,
        contexts.word as collocate,
        contexts.spelling,
        together.frequency,
        log_dice(together.frequency, together.own_frequency, contexts.frequency) as log_dice
    from (
        select
            corpora.region,
            pairs.context_id,
            sum(pairs.frequency)::bigint as frequency,
            any_value(own.frequency) as own_frequency
        -- As `cooccurrences`, but filtered by id first, which a view cannot be.
        from (
            select corpus_id, high_id as context_id, high_as_context as frequency from pair_counts
            where low_id = wanted_id and high_id != low_id
            union all
            select corpus_id, low_id as context_id, low_as_context as frequency from pair_counts
            where high_id = wanted_id and high_id != low_id
        ) as pairs
        inner join corpora on pairs.corpus_id = corpora.corpus_id
        inner join (
            select region, max(frequency) as frequency from region_words
            where word_id = wanted_id
            group by region
        ) as own on corpora.region = own.region
        where pairs.frequency > 0
        group by all
    ) as together
    inner join region_words as contexts
        on together.region = contexts.region and together.context_id = contexts.word_id
    order by together.region asc, log_dice desc, collocate asc;

create or replace macro collocates(wanted) as table
    select * from collocates_by_id(word_id_of(wanted));

create or replace macro similar_words(wanted) as table
    select nearest.word, nearest.similarity, usual_spellings.spelling
    from (
        select others.word, list_cosine_similarity(ours.vector, others.vector::float[]) as similarity
        from word_vectors as others
        cross join (
            select any_value(word) as word, any_value(vector)::float[] as vector from word_vectors
            where word = identity_of(wanted)
            having count(*) > 0
        ) as ours
        where ours.word != others.word
        order by similarity desc, others.word asc
        limit 100
    ) as nearest
    left join usual_spellings on nearest.word = usual_spellings.word
    order by nearest.similarity desc, nearest.word asc;

-- Last, because the linter cannot read `comment on macro`.
-- noqa: disable=all
comment on macro simple_maths is 'Keyness of a word, from its rates per million tokens in two corpora.';
comment on macro log_dice is 'Association of two words, from their joint and separate frequencies.';
comment on macro log_likelihood is 'G-squared for a word''s counts in two corpora of the given sizes.';
comment on macro identity_of is 'A word''s identity, from either script.';
comment on macro word_id_of is 'A word''s id in the tables, from either script.';
comment on macro table synonyms is 'The other words of each synonym group that holds a word.';
comment on macro table words_under is 'The entries under a code of any level, such as Bn or Bn01.';
comment on macro table keywords is 'A region''s regional words, by keyness.';
comment on macro table concordance is 'A word''s uses as written, with their file, line and record.';
comment on macro table collocates is 'The content words around a word in each region, by logDice.';
comment on macro table collocates_by_id is 'As `collocates`, and quicker, for a word''s id.';
comment on macro table similar_words is 'The 100 words whose contexts are most like a word''s.';
