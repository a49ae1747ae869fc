import pytest
from support import write

from pylex import PylexError

THESAURUS = "Aa01A01= 甲 丙\nAa02A01= 丁\nBa01A01= 乙 丙\n"
# 新 has the contexts 看 看 走; 甲 has 看; 丁 has 跑; 乙 has 走; 丙, in both subclasses, has 走 走.
PAIRS = ["新看", "新看", "新走", "甲看", "丁跑", "乙走", "丙走", "丙走"]


@pytest.fixture
def lexicon(empty, tmp_path):
    for region, pairs in [("HK", PAIRS), ("CN", ["甲走", "乙看"])]:
        text = "".join(f"{noun}/n {verb}/v\n" for noun, verb in pairs)
        empty.add(write(tmp_path / f"{region}.txt", text), region=region, domain="sport")
    empty.add(write(tmp_path / "other.txt", "新/n 跑/v\n"), region="HK", domain="finance")
    empty.build(thesaurus=write(tmp_path / "thesaurus", THESAURUS))
    return empty


def test_the_papers_conditions(lexicon):
    def scores(**conditions):
        found = lexicon.classify("新", region="HK", method="cosine", **{"domain": "sport"} | conditions)
        return dict(found.select("code", "score").rows())

    assert scores() == pytest.approx({"Aa01": 2 / 5**0.5, "Ba01": 1 / 5**0.5})
    assert scores(level="subclass") == pytest.approx({"Aa": 2 / 10**0.5, "Ba": 1 / 5**0.5})
    assert scores(keep_duplicates=True) == pytest.approx({"Aa01": 4 / 5, "Ba01": 1 / 5**0.5})
    assert scores(source="CN") == pytest.approx({"Ba01": 2 / 5**0.5, "Aa01": 1 / 5**0.5})
    assert scores(domain=None) == pytest.approx({"Aa01": 2 / 6**0.5, "Aa02": 1 / 6**0.5, "Ba01": 1 / 6**0.5})
    with pytest.raises(PylexError, match="none of the words"):
        lexicon.classify("无", region="HK", method="cosine")
