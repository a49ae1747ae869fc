from itertools import zip_longest

import polars as pl
import pytest
from support import given, records

SIZE = 100_000  # of HK, so that a passage is 2,000 tokens
SPREAD = [(2000 * n, f"{name}坐的士回家") for n, name in enumerate("甲乙丙丁戊")]
CONTRAST = {"region": pl.String, "word_id": pl.Int32} | dict.fromkeys(
    ["hits", "size", "other_hits", "other_size", "log_likelihood"], pl.Float64
)


def key_words(others=((0, SIZE, 40),), uses=SPREAD, new="的士", compared=1, shared=(), documents=()):
    """的士 has 30 hits in HK. `others` are each region's hits, size and log-likelihood."""
    db = given(
        corpora=[{"region": "HK"}],
        region_words=records(
            "word_id word frequency per_million", (1, "的士", 30, 300), (2, "的", SIZE - 30, 0), region="HK"
        ),
        sentences=[
            {"sentence_id": n, "corpus_id": 1, "text": text, "document": document}
            for n, (text, document) in enumerate(
                zip_longest([text for _, text in uses] + [""] * (len(documents) - len(uses)), documents)
            )
        ],
        tokens=records(
            "sentence_id position start",
            *((n, position, text.index("的士")) for n, (position, text) in enumerate(uses)),
            corpus_id=1,
            word_id=1,
        ),
    )
    return db.rows(
        "regional/key_words",
        contrasts=pl.DataFrame(
            [("HK", compared, 30, SIZE, *other) for other in others], CONTRAST, orient="row"
        ),
        new_words=pl.DataFrame({"region": ["HK"], "word": [new]}),
        shared_words=pl.DataFrame({"word": shared}, {"word": pl.String}),
    )


def test_keyness_is_against_all_the_other_regions():
    [row] = key_words([(0, SIZE, 41.6), (4, SIZE, 22.5)])
    assert (row["word"], row["sentences"], row["rank"]) == ("的士", 5, 1)
    assert row["keyness"] == pytest.approx(301 / 21)
    # Of 34 hits, a third are expected here: 2 (30 ln (30 / 11.333) + 4 ln (4 / 22.667)).
    assert row["log_likelihood"] == pytest.approx(44.530, abs=1e-3)


def test_a_lone_region_keeps_its_new_words():
    assert [(row["keyness"], row["log_likelihood"]) for row in key_words([])] == [(301, None)]


def test_a_word_that_the_reference_cannot_speak_for_is_discounted():
    assert [(row["keyness"], row["log_likelihood"]) for row in key_words(compared=2)] == [(301 / 6, None)]


def test_a_word_that_is_not_new_is_left_out():
    assert key_words(new="巴士") == []


@pytest.mark.parametrize(
    ("others", "is_key"),
    [
        pytest.param([(9, SIZE, 10.83)], True, id="over three times the rate"),
        pytest.param([(11, SIZE, 20)], False, id="under three times"),
        pytest.param([(0, SIZE, 10.8)], False, id="not significant"),
        pytest.param([(0, SIZE, 40), (40, 2 * SIZE, 2)], True, id="apart from a third of the text"),
        pytest.param([(0, SIZE, 40), (40, 3 * SIZE, 2)], False, id="apart from a quarter"),
        pytest.param([(0, SIZE, 40), (50, SIZE, 5)], False, id="hardly commoner than in the rest"),
    ],
)
def test_a_key_word_sets_its_region_apart(others, is_key):
    assert len(key_words(others)) == is_key


@pytest.mark.parametrize(
    ("uses", "is_key"),
    [
        pytest.param([*SPREAD[:4], (9000, SPREAD[0][1])], False, id="four different sentences"),
        pytest.param([(at // 5, text) for at, text in SPREAD], False, id="one passage"),
        pytest.param([(at // 4, text) for at, text in SPREAD], True, id="two passages"),
        pytest.param([(at // 4, text) for at, text in SPREAD * 2], False, id="ten uses need three"),
        pytest.param([(at, f"{text[0]}请搭乘的士前往吧") for at, text in SPREAD], False, id="a formula"),
        pytest.param([(at, f"{text[0]}搭乘的士前往吧") for at, text in SPREAD], True, id="third before"),
        pytest.param([(at, f"请搭乘的士前往{text[0]}") for at, text in SPREAD], True, id="third after"),
        pytest.param([(2000 * n, f"第{n}号的士") for n in range(5)], False, id="only a number changes"),
        pytest.param(
            [(2000 * n, f"第{'１２３４５'[n]}号的士") for n in range(5)],
            False,
            id="a full-width one",
        ),
    ],
)
def test_a_key_word_is_dispersed(uses, is_key):
    assert len(key_words(uses=uses)) == is_key


def test_documents_stand_in_for_passages():
    others = [*range(10, 30)] * 4
    close = [(at // 5, text) for at, text in SPREAD]
    assert key_words(documents=[1, 1, 1, 1, 1, *others]) == []
    assert len(key_words(uses=close, documents=[1, 2, 3, 4, 5, *others])) == 1
    assert key_words(uses=close, documents=range(1, 66)) == []  # records of one sentence
    assert len(key_words(documents=[1, 1, 1, 1, 1, 2])) == 1  # too few


def test_a_shared_word_is_kept_and_marked_whatever_its_keyness():
    assert [row["is_shared"] for row in key_words([(30, SIZE, 0)], shared=["的士"])] == [True]
