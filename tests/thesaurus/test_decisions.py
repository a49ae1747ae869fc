import csv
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


def filled_in(lexicon, decisions, encoding="utf-8", separator=","):
    lexicon.review_export("queue.csv")
    assert Path("queue.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("queue.csv").open(encoding="utf-8-sig", newline="") as file:
        table = list(csv.reader(file))
    for row in table[1:]:
        row[2] = decisions.get(row[1], "")
    with Path("queue.csv").open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(table)
    return table


@pytest.mark.parametrize(
    ("encoding", "separator"), [("utf-8", ","), ("gbk", ";"), ("utf-16", "\t"), ("cp950", ",")]
)
def test_a_sheet_comes_back_however_it_was_saved(copy, encoding, separator):
    filled_in(copy, {"组屋": "1", "客工": "No", "質素": "dd12"}, encoding, separator)
    with pytest.raises(PylexError, match="holds work"):
        copy.review_export("queue.csv")
    assert [copy.review_import("queue.csv") for _ in range(2)] == [3, 0]
    found = dict(rows(copy, "select word, codes from current_decisions"))
    assert found == {"组屋": ["Bn01"], "客工": [], "质素": ["Dd12"]}
    assert len(copy.undo()) == 3


def test_a_bad_code_names_its_row_and_changes_nothing(copy):
    table = filled_in(copy, {"组屋": "1", "客工": "Zz99"})
    line = [row[1] for row in table].index("客工") + 1
    with pytest.raises(PylexError, match=f"queue.csv, line {line}: .*Zz99"):
        copy.review_import("queue.csv")
    assert rows(copy, "from decisions") == []


def test_decisions_serve_as_a_gold_list(pocket):
    for judge, code in [("one", "Bn01"), ("two", "Bo21")]:
        pocket.accept("组屋", "Bn01", region="SG", judge=judge)
        pocket.accept("德士", code, region="SG", judge=judge)
    scores = {row[:3]: row[3] for row in pocket.evaluate().rows()}
    assert scores["agreement", "decisions-head", "kappa"] == pytest.approx(-1 / 3)
    assert ("decisions-placement", "hybrid-head", "top-1") in scores
