from pathlib import Path

import pytest
from support import POCKET_THESAURUS, rows, write

from pylex import PylexError


def added(lexicon, word="组屋"):
    return rows(lexicon, "select code, status from added_entries where word = ? order by code", word)


def test_accept_reject_and_undo(pocket):
    pocket.accept("組屋", "bn01", region="sg", judge="editor")
    assert added(pocket) == [("Bn01B01@", "accepted")]
    pocket.accept("组屋", ["Bn01A01=", "Bo21"], region="SG")
    assert added(pocket) == [("Bn01A01=", "accepted"), ("Bo21B01@", "accepted")]
    pocket.reject("组屋", region="SG")
    assert added(pocket) == []
    pocket.undo()
    pocket.undo("组屋")
    assert rows(pocket, "select codes, judge from current_decisions") == [(["Bn01"], "editor")]
    for code, message in [("Zz01", "no code"), ("Bn", "too broad")]:
        with pytest.raises(PylexError, match=message):
            pocket.accept("组屋", code, region="SG")


def test_a_decision_outlives_rebuilds_removal_and_other_thesauri(pocket, tmp_path):
    pocket.accept("组屋", "Bn01A02#", region="SG")
    pocket.remove("straits")
    pocket.build(full=True)
    assert "Bn01A02# 楼房 公寓 宿舍 组屋\n" in Path("output/thesaurus.txt").read_text(encoding="utf-8")
    pocket.build(thesaurus=write(tmp_path / "a", "Bn01A01= 房屋 住房\n"))
    assert added(pocket) == [("Bn01B01@", "accepted")]
    pocket.build(thesaurus=write(tmp_path / "b", "Aa01A01= 人 士\n"))
    assert added(pocket) == []
    assert pocket.status()["decisions without a head in this thesaurus"]
    pocket.build(thesaurus=write(tmp_path / "c", POCKET_THESAURUS))
    assert added(pocket) == [("Bn01A02#", "accepted")]


def test_a_decision_overrules_the_model_and_feeds_it(copy):
    def chance():
        return dict(copy.classify("旧组屋", region="SG", top=50).select("code", "score").rows()).get(
            "Di09", 0
        )

    before = chance()
    copy.accept("组屋", "Di09", region="SG")
    assert copy.build() == ["placements"]
    assert [(code[:4], status) for code, status in added(copy)] == [("Di09", "accepted")]
    assert chance() > 2 * before


def test_decisions_serve_as_a_gold_list(pocket):
    for judge, code in [("one", "Bn01"), ("two", "Bo21")]:
        pocket.accept("组屋", "Bn01", region="SG", judge=judge)
        pocket.accept("德士", code, region="SG", judge=judge)
    scores = {row[:3]: row[3] for row in pocket.evaluate().rows()}
    assert scores["agreement", "decisions-head", "kappa"] == pytest.approx(-1 / 3)
    assert ("decisions-placement", "hybrid-head", "top-1") in scores


def test_each_group_that_was_named_is_stored(pocket):
    pocket.accept("德士", "Bo21A01=", region="SG")
    pocket.accept("德士", "Bo21A02=", region="CN")
    pocket.accept("小车", ["Bo21A01=", "bo21a02"], region="CN")
    assert rows(pocket, "select word, region, code from added_entries order by all") == [
        ("小车", "CN", "Bo21A01="),
        ("小车", "CN", "Bo21A02="),
        ("德士", "CN", "Bo21A02="),
        ("德士", "SG", "Bo21A01="),
    ]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("Br09A01=", "one word alone"),
        ("Bn01A02=", "related words, not of synonyms"),
        ("Bn01A", "paragraph"),
        ("Bn01B01@", "no code"),
    ],
)
def test_no_code_is_taken_for_another(pocket, code, message):
    pocket.accept("客工", "Bn01", region="SG")
    with pytest.raises(PylexError, match=message):
        pocket.accept("组屋", code, region="SG")
    assert added(pocket) == []


def test_a_word_for_which_the_head_has_no_code_is_refused(pocket, tmp_path):
    pocket.build(thesaurus=write(tmp_path / "full", "Bn01Z99= 房屋 住房\n"))
    with pytest.raises(PylexError, match="no free code"):
        pocket.accept("组屋", "Bn01", region="SG")
    assert rows(pocket, "from edits") == []


def test_an_original_word_cannot_be_rejected(pocket):
    with pytest.raises(PylexError, match="汽車 is a word of the thesaurus itself, in Bo21A01="):
        pocket.reject("汽車", region="SG")


def test_a_new_region_must_be_announced(pocket):
    with pytest.raises(PylexError, match=r"no region TWN.*--new-region"):
        pocket.accept("组屋", "Bn01", region="TWN")
    pocket.accept("组屋", "Bn01", region="MY", new_region=True)
    pocket.reject("客工", region="my")
    assert rows(pocket, "select distinct region from edits") == [("MY",)]


def test_undo_and_redo_only_add_to_the_log(pocket):
    for code in ("Bn01", "Bo21"):
        pocket.accept("组屋", code, region="SG")
    log = rows(pocket, "from edit_log")
    seen = []
    for step in (pocket.undo, pocket.undo, pocket.redo, pocket.redo):
        step()
        seen += [added(pocket)]
    assert seen == [[("Bn01B01@", "accepted")], [], [("Bn01B01@", "accepted")], [("Bo21B01@", "accepted")]]
    assert rows(pocket, "from edit_log order by edit_id")[:2] == log
    with pytest.raises(PylexError, match="no such edit to redo"):
        pocket.redo()
