import polars as pl
import pytest
from support import given, records, rows, write

from pylex.database import files
from pylex.dictionaries import core, frequencies
from pylex.discovery import reference_counting, regional

COLUMNS = ["region", "domain", "word", "spelling", "frequency", "size"]


def test_the_file_gives_back_its_rows_in_whatever_order_they_came(tmp_path):
    counts = [
        ("CN", "general", "身份", "身份", 3, 100),
        ("HK", "finance", "软件", "軟件", 4, 50),
        ("HK", "general", "软件", "軟件", 1, 70),
        ("MO", "general", "软件", "软件", 2, 20),
        ("TW", "general", "身份", "身分", 6, 90),
        ("TW", "general", "软件", "軟件", 5, 90),
    ]
    for name, ordered in (("one.gz", counts), ("other.gz", counts[::-1])):
        frequencies.write(tmp_path / name, pl.DataFrame(ordered, COLUMNS, orient="row"))
    assert (tmp_path / "one.gz").read_bytes() == (tmp_path / "other.gz").read_bytes()
    assert sorted(frequencies.read(tmp_path / "one.gz").select(COLUMNS).rows()) == counts


def test_people_are_left_out_and_a_concepts_word_is_counted_however_it_is_cut(empty, tmp_path):
    text = "毛澤東/nr 在/p 悉尼/ns 坐/v 的士/n 。/w\n陳大文/nr 坐/v 雙層/b 觀光/v 巴士/n 。/w\n" * 5
    empty.add(write(tmp_path / "news.txt", text), region="HK", domain="general")
    empty.build(counts_only=True)
    entries = [
        ("毛泽东", "Mao2 Ze2 dong1", ["Mao Zedong (1893-1976), leader of the country"]),
        ("悉尼", "Xi1 ni2", ["Sydney, capital of New South Wales"]),
        ("的士", "di1 shi4", ["taxi"]),
    ]
    with files.reading(empty.path) as db:
        counts = reference_counting.count(
            db,
            pl.DataFrame(entries, ["word", "pinyin", "glosses"], orient="row"),
            {"观光巴士", "双层观光巴士"},
        )
    found = {word: rest for word, *rest in counts["word", "spelling", "frequency", "size"].rows()}
    assert not {"毛泽东", "陈大文", "。"} & set(found)
    for word, spelling in {
        "悉尼": "悉尼",
        "的士": "的士",
        "观光巴士": "觀光巴士",
        "双层观光巴士": "雙層觀光巴士",
    }.items():
        assert found[word] == [spelling, 5, 50]


def test_the_shipped_counts_say_who_uses_a_word(empty, tmp_path):
    empty.build(out=tmp_path / "output")
    assert rows(
        empty,
        "select region, frequency from reference_frequencies where word = '的士' order by region limit 2",
    ) == [("CN", 2), ("HK", 1567)]
    assert (
        rows(empty, "from reference_frequencies where word in ('习近平', '李家超', '川普', '赖清德')") == []
    )
    assert core.FREQUENCIES.stat().st_size < 1_500_000


@pytest.mark.parametrize(("word", "is_proven"), [("差饷", True), ("陈辞", False), ("公共泊车位", False)])
def test_a_missing_word_is_unused_only_if_it_would_have_been_counted(word, is_proven):
    contrasts = pl.DataFrame({"word_id": [1, 1], "other_region": ["CN", "TW"], "is_unlisted": [False, True]})
    db = given(words=records("word_id word", (1, word)))
    kept = regional._proven(db, contrasts, pl.DataFrame({"word": [word]}))
    assert kept["other_region"].to_list() == ["CN", "TW"][: 1 + is_proven]
