import pytest
from support import given, records

from pylex.text.tags import TAG

# Region, domain, uses of the word, and size.
MAINLAND = [("CN", "news", 10, 100), ("CN", "forum", 18, 900)]


def contrasts(*parts, reference=()):
    """HK's contrasts for one word, by the other region."""
    counts = []
    for corpus, (_, _, hits, size) in enumerate(parts, 1):
        counts += [(corpus, 1, TAG["noun"], hits), (corpus, 2, TAG["noun"], size - hits)]
        counts += [(corpus, 3, TAG["punctuation"], 777)]
    ours = sum(hits for region, _, hits, _ in parts if region == "HK")
    db = given(
        tags=records("tag tag_id", *TAG.items()),
        corpora=records("region domain", *(part[:2] for part in parts)),
        word_counts=records("corpus_id word_id tag_id frequency", *(row for row in counts if row[-1])),
        region_words=[{"region": "HK", "word_id": 1, "word": "的士", "frequency": ours}],
        words=[{"word_id": 1, "word": "的士"}],
        reference_counts=records("region domain word frequency size", *reference),
    )
    return {row["other_region"]: row for row in db.rows("regional/contrasts")}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        # CN's rates are 10% in news, 2% in forums and 2.8% in all. HK's two parts weigh 3 to 1.
        ("news", "forum", 750 * 0.1 + 250 * 0.02),
        ("forum", "news", 750 * 0.02 + 250 * 0.1),
        ("news", "news", 1000 * 0.1),
        ("news", "law", 750 * 0.1 + 250 * 0.028),
        (None, None, 28),
    ],
)
def test_the_other_region_is_mixed_as_ours_is(first, second, expected):
    row = contrasts(("HK", first, 30, 300), ("HK", second, 2, 100), *MAINLAND)["CN"]
    assert (row["hits"], row["size"], row["other_size"]) == (32, 400, 1000)
    assert row["other_hits"] == pytest.approx(expected)


def test_log_likelihood_against_each_region():
    found = contrasts(("HK", None, 30, 1000), ("CN", None, 10, 1000), ("TW", None, 0, 1000))
    # 2 (30 ln 1.5 + 10 ln 0.5), and 2 (30 ln 2).
    assert {region: row["log_likelihood"] for region, row in found.items()} == pytest.approx(
        {"CN": 10.465, "TW": 41.589}, abs=1e-3
    )


@pytest.mark.parametrize(("hits", "expected"), [(4, []), (5, ["CN"])])
def test_a_word_needs_five_uses(hits, expected):
    assert list(contrasts(("HK", None, hits, 100), *MAINLAND)) == expected


NEWS = [("CN", "news", "的士", 10, 100), ("CN", "forum", "的士", 18, 900), ("HK", "news", "的士", 99, 100)]


@pytest.mark.parametrize(("domain", "expected"), [("news", 100), ("law", 28)])
def test_the_reference_stands_in_for_a_missing_region(domain, expected):
    [row] = contrasts(("HK", domain, 30, 300), reference=NEWS).values()
    assert (row["other_region"], row["hits"], row["other_size"], row["is_reference"]) == (
        "CN",
        30,
        1000,
        True,
    )
    assert row["other_hits"] == pytest.approx(expected)


def test_a_regions_own_text_comes_before_the_reference():
    [row] = contrasts(("HK", None, 30, 300), ("CN", None, 1, 500), reference=NEWS).values()
    assert (row["other_hits"], row["other_size"], row["is_reference"]) == (1, 500, False)


@pytest.mark.parametrize(("listed", "is_unlisted"), [("的士", False), ("巴士", True)])
def test_a_zero_is_marked_where_no_region_has_the_word(listed, is_unlisted):
    reference = [("HK", "news", listed, 9, 100), ("TW", "news", "捷运", 9, 100)]
    row = contrasts(("HK", None, 30, 300), reference=reference)["TW"]
    assert (row["other_hits"], row["is_unlisted"]) == (0, is_unlisted)
