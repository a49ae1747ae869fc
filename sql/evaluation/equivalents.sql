-- One row per trial: is a Mainland equivalent among the first N, for pairs with 10 uses on both sides?
with frequent as (
    select region, word from region_words
    where frequency >= 10
),

pairs as (
    select gold.region, gold.word, mainland.word as other_word
    from gold
    inner join frequent as own on gold.region = own.region and gold.word = own.word
    inner join frequent as mainland on mainland.region = 'CN' and list_contains(gold.mainland, mainland.word)
    where gold.word != mainland.word  -- 帐户 and 账户 are one word already
),

ranks as (
    select min(word_pairs.rank) as rank
    from pairs
    left join word_pairs
        on
            pairs.region = word_pairs.region
            and pairs.word = word_pairs.word
            and word_pairs.other_region = 'CN'
            and pairs.other_word = word_pairs.other_word
    group by pairs.region, pairs.word
)

select
    'equivalents' as experiment,
    'mainland' as condition,
    'top-' || cuts.n as measure,
    coalesce(ranks.rank <= cuts.n, false) as is_hit
from ranks
cross join (select unnest([1, 5]) as n) as cuts
