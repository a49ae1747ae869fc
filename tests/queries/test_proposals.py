import polars as pl
import pytest
from support import given, records

OPPOSITES = pl.DataFrame({"one": ["买购"], "other": ["卖售"]})


def proposed(heads, *, word="德士", twin=("出租车", "Bo21A02="), scores=(0, 0), **ranking):
    """The places of a word of SG, given its ranked heads and how surely it and CN's twin name each other."""
    ranked = [(rank, code, score) for rank, (code, score) in enumerate(heads.items(), 1)]
    ranking = {"region": "SG", "word": word, "method": "hybrid", "level": "head"} | ranking
    db = given(
        rankings=records("rank code score", *ranked, **ranking),
        region_words=records("region word", ("SG", word), ("HK", word)),
        thesaurus_words=records("word identity code", (twin[0], *twin)),
        word_pairs=records(
            "region word other_region other_word score",
            ("SG", word, "CN", twin[0], scores[0]),
            ("CN", twin[0], "SG", word, scores[1]),
        ),
    )
    found = db.frame("placing/proposals", confident=0.5, opposites=OPPOSITES)
    return found.select("code", "confidence").sort("code").rows()


@pytest.mark.parametrize(
    ("heads", "expected"),
    [
        pytest.param({"Bo21": 0.5, "Bn01": 0.2}, ["Bo21"], id="just sure enough"),
        pytest.param({"Bo21": 0.49, "Bn01": 0.2}, [], id="unsure"),
        pytest.param({"Bo21": 0.48, "Bn01": 0.44, "Aa01": 0.05}, ["Bn01", "Bo21"], id="two senses"),
        pytest.param({"Bo21": 0.48, "Bo22": 0.44}, [], id="two heads of one subclass are one doubt"),
        pytest.param({"Bo21": 0.45, "Bn01": 0.44}, [], id="two senses that leave too much"),
        pytest.param({"Bo21": 0.62, "Bn01": 0.34}, ["Bo21"], id="a weak second sense"),
    ],
)
def test_which_heads_are_sure_enough(heads, expected):
    assert proposed(heads) == [(code, heads[code]) for code in expected]


@pytest.mark.parametrize("ranking", [{"method": "cosine"}, {"level": "subclass"}])
def test_only_the_hybrid_heads_propose(ranking):
    assert proposed({"Bo21": 0.9}, **ranking) == []


@pytest.mark.parametrize(
    ("group", "scores", "expected"),
    [
        pytest.param("Bo21A02=", (0.9, 0.8), "Bo21A02=", id="each names the other"),
        pytest.param("Bo21A02=", (0.89, 1), "Bo21", id="ours is unsure"),
        pytest.param("Bo21A02=", (1, 0.79), "Bo21", id="theirs is unsure"),
        pytest.param("Bo21A02#", (1, 1), "Bo21", id="no group of synonyms"),
        pytest.param("Bn01A01=", (1, 1), "Bo21", id="the ranker chose another head"),
    ],
)
def test_a_word_joins_the_group_of_its_equivalent(group, scores, expected):
    assert proposed({"Bo21": 0.7}, twin=("出租车", group), scores=scores) == [(expected, 0.7)]


@pytest.mark.parametrize(
    ("word", "twin", "expected"),
    [("买入", "出售", "He03"), ("卖出", "购进", "He03"), ("买入", "购进", "He03A01=")],
)
def test_an_opposite_is_no_synonym(word, twin, expected):
    assert proposed({"He03": 0.7}, word=word, twin=(twin, "He03A01="), scores=(1, 1)) == [(expected, 0.7)]
