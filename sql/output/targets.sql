-- One row per target word, with its first subclass by each method.
-- A test word has its guess in the test, so that this table agrees with the scores and ranks.
with guesses as (
    select region, word, method, guess as code, coalesce(rank = 1, false) as is_right from test_ranks
    where test = $test and level = 'subclass'
    union all
    select region, word, method, code, null as is_right from placements
    where level = 'subclass' and rank = 1
),

firsts as (
    select
        guesses.region,
        guesses.word,
        guesses.method,
        { 'code': guesses.code, 'name': thesaurus_categories.name, 'is_right': guesses.is_right } as guess
    from guesses
    left join thesaurus_categories on guesses.code = thesaurus_categories.code
    qualify
        row_number() over (
            partition by guesses.region, guesses.word, guesses.method order by guesses.is_right nulls last
        ) = 1
)

select
    target_words.region,
    target_words.spelling,
    target_words.frequency,
    any_value(firsts.guess) filter (firsts.method = 'cosine') as cosine,
    any_value(firsts.guess) filter (firsts.method = 'hybrid') as hybrid
from target_words
left join firsts on target_words.region = firsts.region and target_words.word = firsts.word
group by all
order by target_words.region asc, target_words.frequency desc, target_words.spelling asc
