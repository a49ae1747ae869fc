-- Tokens, and what is counted from them.

create table word_kinds (
    word varchar not null,
    kind varchar not null,
    wordhood float not null,
    is_joined boolean not null,
    pieces varchar[]
);
comment on table word_kinds is 'Derived. Key: word. Strings outside the thesaurus, as word, name or phrase.';
comment on column word_kinds.is_joined is 'Tokens of raw text that spell this string are joined.';
comment on column word_kinds.pieces is 'A token of raw text that spells this string is split into these.';

create table words (word_id integer not null, word varchar not null);
comment on table words is 'Derived. Key: word_id. Words by their identity, the Simplified half-width form.';

create table tags (
    tag_id utinyint primary key,
    tag varchar not null,
    is_content boolean not null,
    is_open boolean not null
);
comment on table tags is
'Derived. Parts of speech. Open words get vectors; content words are their features.';

create table tokens (
    corpus_id integer not null,
    position uinteger not null,
    sentence_id bigint not null,
    start integer not null,
    word_id integer not null,
    tag_id utinyint not null
);
comment on table tokens is 'Derived. Key: corpus_id, position.';
comment on column tokens.position is 'Counts tokens through the corpus and skips 5 between sentences.';
comment on column tokens.start is 'The number of characters before the token in its sentence.';

create table word_counts (
    corpus_id integer not null,
    word_id integer not null,
    spelling varchar not null,
    tag_id utinyint not null,
    frequency integer not null
);
comment on table word_counts is 'Derived. Token counts in addends: sum them over the columns you need.';

create table pair_counts (
    corpus_id integer not null,
    low_id integer not null,
    high_id integer not null,
    high_as_context integer not null,
    low_as_context integer not null
);
comment on table pair_counts is
'Derived. Unordered pairs of words within 5 tokens. Read it as `cooccurrences`.';

create table region_words (
    region varchar not null,
    word_id integer not null,
    word varchar not null,
    spelling varchar not null,
    tag varchar not null,
    frequency bigint not null,
    per_million double not null
);
comment on table region_words is 'Derived. Key: region, word. Read it as `word_frequencies`.';

create table key_words (
    region varchar not null,
    word varchar not null,
    keyness double not null,
    log_likelihood double,
    sentences integer not null,
    rank integer not null
);
comment on table key_words is 'Derived. Key: region, word. Read it as `regional_words`.';

create macro simple_maths(focus_per_million, reference_per_million) as
(focus_per_million + 1) / (reference_per_million + 1);

create macro log_dice(together, one_total, other_total) as 14
+ log2(2 * together / (one_total + other_total));

create macro log_likelihood(hits, size, other_hits, other_size) as 2 * (
    hits * ln(greatest(hits, 1e-9) / size) + other_hits * ln(greatest(other_hits, 1e-9) / other_size)
    - (hits + other_hits) * ln(greatest(hits + other_hits, 1e-9) / (size + other_size))
);

create view word_frequencies as
select region, word, spelling, tag, frequency, per_million from region_words;
comment on view word_frequencies is 'How often each region uses each word. Punctuation is left out.';
comment on column word_frequencies.region is 'Region code.';
comment on column word_frequencies.word is 'The word''s identity: its Simplified, half-width form.';
comment on column word_frequencies.spelling is 'How the region most often writes it.';
comment on column word_frequencies.tag is 'Its commonest part of speech there.';
comment on column word_frequencies.frequency is 'Number of uses.';
comment on column word_frequencies.per_million is 'Uses per million of the region''s words.';

create view cooccurrences as
with directed as (
    select corpus_id, low_id as word_id, high_id as context_id, high_as_context as frequency from pair_counts
    union all
    select corpus_id, high_id as word_id, low_id as context_id, low_as_context as frequency from pair_counts
)

select corpora.region, words.word, contexts.word as context, sum(directed.frequency)::bigint as frequency
from directed
inner join corpora on directed.corpus_id = corpora.corpus_id
inner join words on directed.word_id = words.word_id
inner join words as contexts on directed.context_id = contexts.word_id
where directed.frequency > 0
group by corpora.region, words.word, contexts.word;
comment on view cooccurrences is 'Content words within 5 tokens of a word, inside one sentence.';
comment on column cooccurrences.region is 'Region code.';
comment on column cooccurrences.word is 'A noun, name, verb, adjective, adverb or time word.';
comment on column cooccurrences.context is 'A common noun or a verb.';
comment on column cooccurrences.frequency is
'Pairs of positions: a context twice in one window counts twice.';

create view regional_words as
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
inner join region_words on key_words.region = region_words.region and key_words.word = region_words.word;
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
