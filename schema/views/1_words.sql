-- Words, and what is counted of them.

create or replace macro simple_maths(focus_per_million, reference_per_million) as
(focus_per_million + 1) / (reference_per_million + 1);

create or replace macro log_dice(together, one_total, other_total) as 14
+ log2(2 * together / (one_total + other_total));

create or replace macro log_likelihood(hits, size, other_hits, other_size) as 2 * (
    hits * ln(greatest(hits, 1e-9) / size) + other_hits * ln(greatest(other_hits, 1e-9) / other_size)
    - (hits + other_hits) * ln(greatest(hits + other_hits, 1e-9) / (size + other_size))
);

create or replace view word_frequencies as
select region, word, spelling, tag, frequency, per_million from region_words;
comment on view word_frequencies is 'How often each region uses each word. Punctuation is left out.';
comment on column word_frequencies.region is 'Region code.';
comment on column word_frequencies.word is 'The word''s identity: its Simplified, half-width form.';
comment on column word_frequencies.spelling is 'How the region most often writes it.';
comment on column word_frequencies.tag is 'Its commonest part of speech there.';
comment on column word_frequencies.frequency is 'Number of uses.';
comment on column word_frequencies.per_million is 'Uses per million of the region''s words.';

create or replace view usual_spellings as
select word, arg_min(spelling, (-frequency, spelling)) as spelling
from region_words
group by word;
comment on view usual_spellings is
'One spelling of each word of the corpora, for rows that are about no one region.';
comment on column usual_spellings.word is 'The word''s identity.';
comment on column usual_spellings.spelling is 'How the region that uses it most writes it.';

create or replace view cooccurrences as
with directed as (
    select corpus_id, low_id as word_id, high_id as context_id, high_as_context as frequency from pair_counts
    union all
    select corpus_id, high_id as word_id, low_id as context_id, low_as_context as frequency from pair_counts
)

select
    corpora.region,
    own.word,
    contexts.word as context,
    sum(directed.frequency)::bigint as frequency,
    own.spelling,
    contexts.spelling as context_spelling
from directed
inner join corpora on directed.corpus_id = corpora.corpus_id
inner join region_words as own on corpora.region = own.region and directed.word_id = own.word_id
inner join region_words as contexts
    on corpora.region = contexts.region and directed.context_id = contexts.word_id
where directed.frequency > 0
group by all;
comment on view cooccurrences is 'Content words within 5 tokens of a word, inside one sentence.';
comment on column cooccurrences.region is 'Region code.';
comment on column cooccurrences.word is 'A noun, name, verb, adjective, adverb or time word.';
comment on column cooccurrences.context is 'A common noun or a verb.';
comment on column cooccurrences.frequency is
'Pairs of positions: a context twice in one window counts twice.';
comment on column cooccurrences.spelling is 'How the region writes the word.';
comment on column cooccurrences.context_spelling is 'How the region writes the context.';

create or replace view regional_words as
select
    key_words.region,
    key_words.word,
    region_words.spelling,
    region_words.tag,
    region_words.frequency,
    key_words.sentences,
    key_words.keyness,
    key_words.log_likelihood,
    key_words.rank
from key_words
inner join region_words on key_words.region = region_words.region and key_words.word = region_words.word
where not key_words.is_shared;
comment on view regional_words is
'Words that the thesaurus lacks and that mark a region. Names are left out.';
comment on column regional_words.region is 'Region code. A word may belong to several regions.';
comment on column regional_words.word is 'The word''s identity.';
comment on column regional_words.spelling is 'How the region most often writes it.';
comment on column regional_words.tag is 'Its commonest part of speech there.';
comment on column regional_words.frequency is 'Number of uses in the region.';
comment on column regional_words.sentences is 'Number of different sentences that hold it.';
comment on column regional_words.keyness is 'Simple-maths keyness against the other regions, like with like.';
comment on column regional_words.log_likelihood is
'G-squared against the other regions; null if there are none.';
comment on column regional_words.rank is 'Place in the region by keyness, from 1.';
