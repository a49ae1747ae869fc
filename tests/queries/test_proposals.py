import pytest
from support import given, records


def proposed(heads, *, word="德士", is_shared=False, **ranking):
    """The places of a word of SG, given its ranked heads."""
    ranked = [(rank, code, score) for rank, (code, score) in enumerate(heads.items(), 1)]
    ranking = {"region": "SG", "word": word, "method": "hybrid", "level": "head"} | ranking
    db = given(
        rankings=records("rank code score", *ranked, **ranking),
        key_words=records("region word", ("SG", word), is_shared=is_shared),
        region_words=records("region word", ("SG", word), ("HK", word)),
    )
    found = db.frame("placing/proposals", confident=0.5)
    assert set(found["region"]) <= {None if is_shared else "SG"}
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


def test_a_shared_word_is_proposed_without_a_region():
    assert proposed({"Bo21": 0.9}, is_shared=True) == [("Bo21", 0.9)]


def test_a_long_string_that_no_dictionary_has_is_not_proposed():
    assert proposed({"Df09": 0.9}, word="远大理想") == []
