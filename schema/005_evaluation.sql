-- Gold lists, and the scores against them.

create table gold_words (
    judge varchar not null,
    region varchar not null,
    word varchar not null,
    kind varchar not null,
    codes varchar[] not null,
    primary key (judge, region, word)
);
comment on table gold_words is
'Source. The user''s gold list of regional strings. Each judge''s codes are heads or subclasses.';

create table gold_equivalents (
    region varchar not null,
    word varchar not null,
    mainland varchar[] not null,
    codes varchar[] not null,
    primary key (region, word)
);
comment on table gold_equivalents is
'Source. The user''s gold list of Mainland equivalents, with the heads that they have.';

create table gold_verbs (verb varchar primary key, codes varchar[] not null);
comment on table gold_verbs is
'Source. The user''s gold list of verb classes, used instead of Han and Zhao''s.';

create table gold_sentences (
    sentence_id bigint primary key,
    text varchar not null,
    lengths usmallint[] not null,
    tagset varchar not null,
    tags varchar not null,
    heads usmallint[] not null,
    relations varchar not null
);
comment on table gold_sentences is
'Source. The user''s treebank, for scoring frames. Columns as in `sentences`.';

create table test_ranks (
    test varchar not null,
    method varchar not null,
    level varchar not null,
    region varchar not null,
    word varchar not null,
    frequency bigint not null,
    gold varchar not null,
    rank integer,
    guess varchar,
    score double not null
);
comment on table test_ranks is
'Derived. Key: test, method, level, region, word. Where each test word''s best gold category was ranked.';
comment on column test_ranks.rank is 'Null where the method gave no gold category any score.';
comment on column test_ranks.score is 'The score of `guess`, the category ranked first.';

create table results (
    experiment varchar not null,
    condition varchar not null,
    measure varchar not null,
    value double not null,
    low double,
    high double,
    items integer,
    primary key (experiment, condition, measure)
);
comment on table results is 'Derived. Read it as `evaluations`.';

create view evaluations as
select experiment, condition, measure, value, low, high, items from results;
comment on view evaluations is 'Every score in the reports.';
comment on column evaluations.experiment is
'Such as gold-placement, held-out-placement, verb-clustering or frames.';
comment on column evaluations.condition is
'The method and setting, such as hybrid-head, Sub-hk-cn or complete.';
comment on column evaluations.measure is 'Such as top-1, purity or pairwise-precision.';
comment on column evaluations.value is 'The score; a mean where there were several seeds.';
comment on column evaluations.low is
'The lower end of the 95% interval of a share, or the mean less a standard deviation over seeds.';
comment on column evaluations.high is 'The upper end.';
comment on column evaluations.items is 'The number of words, verbs or uses scored.';

create view target_words as
select region, word, spelling, frequency, keyness
from regional_words
qualify row_number() over (partition by region order by frequency desc, word asc) <= 30;
comment on view target_words is 'Kwong and Tsou''s targets: each region''s 30 most frequent regional words.';
comment on column target_words.region is 'Region code.';
comment on column target_words.word is 'The word''s identity.';
comment on column target_words.spelling is 'How the region writes it.';
comment on column target_words.frequency is 'Number of uses in the region.';
comment on column target_words.keyness is 'As in regional_words.';

create view rank_changes as
with ranks as (
    select
        test,
        level,
        region,
        word,
        any_value(frequency) as frequency,
        any_value(rank) filter (method = 'cosine') as own,
        any_value(rank) filter (method = 'cosine-duplicates') as with_duplicates,
        any_value(rank) filter (method = 'cosine-mainland') as mainland
    from test_ranks
    group by test, level, region, word
)

select
    test,
    level,
    region,
    word,
    frequency,
    own as rank,
    own - with_duplicates as by_duplicates,
    mainland - own as by_source
from ranks;
comment on view rank_changes is
'Kwong and Tsou''s Table 3: how the right category''s rank moves. Below zero is better.';
comment on column rank_changes.test is 'gold, held-out, inherited or decisions.';
comment on column rank_changes.level is 'subclass or head.';
comment on column rank_changes.region is 'Region code.';
comment on column rank_changes.word is 'The word''s identity.';
comment on column rank_changes.frequency is 'Number of uses in the region.';
comment on column rank_changes.rank is
'By the cosine method, without duplicates, from the word''s own region.';
comment on column rank_changes.by_duplicates is 'The change from leaving out duplicated words.';
comment on column rank_changes.by_source is
'The further change from taking category vectors from the Mainland.';
