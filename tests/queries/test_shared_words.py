import polars as pl
import pytest
from support import given, records


def is_shared(rates, **tables):
    """The lexicon has text of the first region, and the reference counts the others, a million words each."""
    (own, rate), *others = rates.items()
    db = given(
        region_words=records("region frequency per_million", (own, 50, rate), word="高铁"),
        reference_counts=records("region frequency", *others, word="高铁", size=1_000_000),
        **tables,
    )
    return bool(db.rows("regional/shared_words", new_words=pl.DataFrame({"word": ["高铁"]}), spread=10))


@pytest.mark.parametrize(
    ("rates", "expected"),
    [
        ({"CN": 100, "TW": 10}, True),
        ({"CN": 100, "TW": 9}, False),
        ({"HK": 100, "MO": 100, "SG": 100}, False),
        ({"HK": 100, "TW": 100, "SG": 100}, True),
    ],
)
def test_the_mainland_and_another_region_or_any_three_must_use_it(rates, expected):
    assert is_shared(rates) == expected


def test_a_dictionary_overrules_the_counts():
    assert is_shared({"CN": 100}, dictionary_places=[{"word": "高铁"}])
    assert not is_shared({"CN": 9, "TW": 9, "HK": 9}, dictionary_places=[{"word": "高铁", "region": "CN"}])


@pytest.mark.parametrize(("gloss", "expected"), [("fast train", True), ("fast train (Tw)", False)])
def test_two_regions_are_enough_for_an_unmarked_word_of_cedict(gloss, expected):
    entries = [{"word": "高铁", "glosses": [gloss]}]
    assert is_shared({"HK": 100, "TW": 100}, dictionary_entries=entries) == expected
