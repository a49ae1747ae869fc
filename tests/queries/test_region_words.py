from support import given, records

from pylex.text.tags import TAG


def region_words(*counts):
    db = given(
        tags=records("tag tag_id", *TAG.items()),
        corpora=[{"region": region} for region in ("HK", "HK", "CN")],
        words=records("word_id word", (1, "里面"), (2, "研究"), (3, "。")),
        word_counts=records("corpus_id word_id spelling tag_id frequency", *counts),
    )
    return db.frame("words/region_words").drop("word_id").rows()


def test_a_region_pools_its_corpora_and_counts_no_punctuation():
    assert region_words(
        (1, 1, "裡面", TAG["locative"], 3),
        (2, 1, "裡面", TAG["locative"], 3),
        (2, 1, "裏面", TAG["noun"], 4),
        (1, 2, "研究", TAG["verb"], 30),
        (1, 3, "。", TAG["punctuation"], 60),
        (3, 1, "里面", TAG["noun"], 2),
    ) == [
        ("HK", "研究", "研究", "verb", 30, 750_000),
        ("CN", "里面", "里面", "noun", 2, 1_000_000),
        ("HK", "里面", "裡面", "locative", 10, 250_000),
    ]


def test_a_tie_goes_to_the_first_in_order():
    assert region_words((1, 1, "裡面", TAG["noun"], 2), (1, 1, "裏面", TAG["verb"], 2)) == [
        ("HK", "里面", "裏面", "noun", 4, 1_000_000)
    ]
