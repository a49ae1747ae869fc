-- Scores, and the papers' tables.

create or replace view evaluations as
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

create or replace view target_words as
select region, word, spelling, frequency, keyness
from regional_words
qualify row_number() over (partition by region order by frequency desc, word asc) <= 30;
comment on view target_words is 'Kwong and Tsou''s targets: each region''s 30 most frequent regional words.';
comment on column target_words.region is 'Region code.';
comment on column target_words.word is 'The word''s identity.';
comment on column target_words.spelling is 'How the region writes it.';
comment on column target_words.frequency is 'Number of uses in the region.';
comment on column target_words.keyness is 'As in regional_words.';

create or replace view rank_changes as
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
    ranks.test,
    ranks.level,
    ranks.region,
    ranks.word,
    ranks.frequency,
    ranks.own as rank,
    ranks.own - ranks.with_duplicates as by_duplicates,
    ranks.mainland - ranks.own as by_source,
    coalesce(region_words.spelling, ranks.word) as spelling
from ranks
left join region_words on ranks.region = region_words.region and ranks.word = region_words.word;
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
comment on column rank_changes.spelling is 'How the region writes it.';
