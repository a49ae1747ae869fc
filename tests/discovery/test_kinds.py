import numpy as np
import polars as pl
import pytest

from pylex.discovery import kinds, model, spelling, training
from pylex.discovery.features import Candidates
from pylex.discovery.word_lists import WordLists, hidden

NO_LISTS = WordLists(frozenset())


def decided(first, last, chances, lists=NO_LISTS, *, is_run=False):
    found = Candidates([first + last], [(first, last)], np.array([not is_run]), np.array([is_run]), {})
    return kinds.decide(found, np.array([chances]), lists).select("kind", "is_joined", "pieces").rows()


@pytest.mark.parametrize(
    ("parts", "chances", "as_token", "as_run"),
    [
        (("组", "屋"), [0.9, 0.05, 0.05], ("word", False, None), [("word", True, None)]),
        (("组", "屋"), [0.7, 0.2, 0.1], ("phrase", False, None), []),
        (("涨", "超"), [0.1, 0.0, 0.9], ("phrase", False, ["涨", "超"]), []),
        (("旅监", "局"), [0.1, 0.8, 0.1], ("name", False, None), [("name", True, None)]),
        (("台北", "车站"), [0.1, 0.8, 0.1], ("name", False, None), []),
        (("干部", "队伍"), [0.9, 0.0, 0.1], ("phrase", False, None), []),
        (("这", "种"), [0.9, 0.0, 0.1], ("phrase", False, ["这", "种"]), []),
    ],
)
def test_only_a_sure_verdict_changes_the_cut(parts, chances, as_token, as_run):
    assert decided(*parts, chances) == [as_token]
    assert decided(*parts, chances, is_run=True) == as_run


def test_a_listed_compound_needs_no_more_than_other_words():
    lists = WordLists(frozenset(), common={"电子邮件"})
    assert decided("电子", "邮件", [0.9, 0, 0.1], lists) == [("word", False, None)]


def test_a_judge_overrules_the_model_but_splits_nothing_alone():
    lists = WordLists(frozenset(), judged={"劏房": "word", "创板": "fragment", hidden("张三"): "name"})
    assert decided("劏", "房", [0, 0, 1], lists) == [("word", False, None)]
    assert decided("创", "板", [1, 0, 0], lists) == [("phrase", False, None)]
    assert decided("张", "三", [1, 0, 0], lists) == [("name", False, None)]


def test_no_feature_reads_a_judgement():
    found = Candidates(["劏房"], [("劏", "房")], np.array([True]), np.array([False]), {})
    plain, judged = (
        spelling.describe(found, WordLists({"房屋"}, judged=given)) for given in ({}, {"劏房": "word"})
    )
    assert pl.DataFrame(plain).equals(pl.DataFrame(judged))


def test_the_shipped_weights_are_written_as_they_were_read(tmp_path):
    model.load().save(tmp_path)
    for name in ("characters.tsv", "features.tsv", "units.tsv"):
        assert (tmp_path / name).read_text("utf-8") == (model.FOLDER / name).read_text("utf-8")


def test_a_sampled_string_stands_for_those_not_drawn():
    rows = pl.DataFrame(
        {"text": ["甲", "乙", "丙"], "sample": ["regional", "run", "run"], "uses": [9, 5, 50]}
    )
    complete, rare, frequent = training.weights(rows)
    assert complete == 1
    assert rare + frequent == pytest.approx(2 * 152_000 / 1700)
    assert rare / frequent == pytest.approx(10**0.7)


def test_planted_words_are_found_without_core(built):
    words = set(built.sql("select word from word_kinds where kind = 'word'")["word"])
    assert {"组屋", "客工", "质素"} <= words
    assert not {"江泽民", "这种"} & words
