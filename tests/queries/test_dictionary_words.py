import pytest
from support import given, records


@pytest.mark.parametrize(
    ("entry", "uses", "elsewhere", "expected"),
    [
        ({}, 2, 0, [True]),
        ({}, 2, 18, [False]),
        ({}, 1, 0, [True]),
        ({"pinyin": "Gao1 tie3"}, 2, 0, []),
        ({"glosses": ["train", "fast train (Tw)"]}, 2, 0, []),
        ({"glosses": ["variant of 高鐵"]}, 2, 0, []),
    ],
)
def test_a_common_word_of_cedict_needs_one_use(entry, uses, elsewhere, expected):
    db = given(
        dictionary_entries=[{"word": "高铁", "pinyin": "gao1 tie3", "glosses": ["fast train"]} | entry],
        region_words=records("region word tag frequency", ("CN", "高铁", "noun", uses)),
        reference_counts=records("word frequency", ("高铁", elsewhere)),
    )
    assert [row["is_rare"] for row in db.rows("regional/dictionary_words")] == expected
