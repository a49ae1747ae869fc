-- One row per pair of subclasses, for the ten that the hybrid ranker confuses most in a test.
select
    test_ranks.gold,
    golds.name as gold_name,
    test_ranks.guess,
    guesses.name as guess_name,
    count(*) as words,
    list(
        [test_ranks.region, test_ranks.word]
        order by test_ranks.frequency desc, test_ranks.word asc, test_ranks.region asc
    )[:5] as examples
from test_ranks
inner join thesaurus_categories as golds on test_ranks.gold = golds.code
inner join thesaurus_categories as guesses on test_ranks.guess = guesses.code
where
    test_ranks.test = $test
    and test_ranks.method = 'hybrid'
    and test_ranks.level = 'subclass'
    and test_ranks.rank > 1
group by test_ranks.gold, golds.name, test_ranks.guess, guesses.name
order by words desc, test_ranks.gold asc, test_ranks.guess asc
limit 10
