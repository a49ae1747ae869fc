import polars as pl
import pytest
from support import given, records


@pytest.mark.parametrize(
    ("word", "frequency", "tag", "kind", "lists", "is_new"),
    [
        pytest.param("的士", 5, "noun", "word", [], True, id="a real word"),
        pytest.param("的士", 4, "noun", "word", [], False, id="too rare"),
        pytest.param("部分", 9, "noun", "word", [], False, id="in the thesaurus"),
        pytest.param("部份", 9, "noun", "word", [], False, id="a variant of a thesaurus word"),
        pytest.param("份量", 9, "noun", "word", [], True, id="a variant of nothing there"),
        pytest.param("旺角", 9, "noun", "name", [], False, id="judged a name"),
        pytest.param("而家", 9, "adverb", "word", [], False, id="no content word"),
        pytest.param("的士", 9, "noun", "word", ["stop"], False, id="stopped"),
        pytest.param("部份", 9, "adverb", "name", ["words"], True, id="the user's list overrules"),
        pytest.param("的士", 9, "noun", "word", ["words", "stop"], False, id="the stop list wins"),
    ],
)
def test_which_words_are_new(word, frequency, tag, kind, lists, is_new):
    db = given(
        region_words=records("region frequency", ("HK", frequency), ("CN", 1), word=word, tag=tag),
        thesaurus_words=[{"word": "部分", "identity": "部分"}],
        word_kinds=[{"word": word, "kind": kind}],
        listed_words=[{"list": name, "word": word} for name in lists],
    )
    variants = pl.DataFrame({"variant": ["份"], "standard": ["分"]})
    assert db.frame("regional/new_words", variant_characters=variants).rows() == [("HK", word)] * is_new
