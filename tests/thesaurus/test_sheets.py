import csv
from pathlib import Path

import pytest
from support import rows, write

from pylex import PylexError

HEADER = "region,word,decision\n"


def decided(lexicon):
    return dict(rows(lexicon, "select word, array_to_string(codes, ' ') from current_decisions"))


def imported(lexicon, text, name="sheet.csv", **settings):
    return lexicon.review_import(write(Path(name), text), **settings)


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
    assert rows(copy, "from edits") == []


def test_an_old_row_does_not_undo_a_correction(pocket, caplog):
    imported(pocket, HEADER + "SG,组屋,Bo21\n")
    pocket.accept("組屋", "Bn01", region="SG")
    longer = HEADER + "SG,组屋,Bo21\nSG,德士,Bo21\n"
    assert imported(pocket, longer) == 1
    assert decided(pocket) == {"组屋": "Bn01", "德士": "Bo21"}
    assert "line 2: it has Bo21 for 组屋 (SG)" in caplog.text and "has said Bn01" in caplog.text
    assert imported(pocket, longer, overrule=True) == 1
    assert decided(pocket)["组屋"] == "Bo21"


def test_a_changed_cell_is_a_revision_but_another_judge_is_a_conflict(pocket, caplog):
    assert [imported(pocket, HEADER + f"SG,组屋,{code}\n") for code in ("Bo21", "Bn01")] == [1, 1]
    assert "Conflict" not in caplog.text
    assert imported(pocket, HEADER + "SG,組屋,no\n", judge="second") == 0
    assert imported(pocket, HEADER + "SG,組屋,Bn01\n", judge="third") == 1
    assert imported(pocket, HEADER + "SG,组屋,Bn01\n") == 0
    assert caplog.text.count("Conflict") == 1


def test_a_row_undone_alone_stays_undone_and_an_undone_import_can_be_repeated(pocket):
    text = HEADER + "SG,组屋,Bn01\nSG,德士,Bo21\n"
    imported(pocket, text)
    pocket.undo("德士")
    assert imported(pocket, text) == 0
    pocket.undo()
    assert imported(pocket, text) == 2


def test_one_word_in_both_scripts_is_one_word(pocket):
    with pytest.raises(PylexError, match=r"line 3: conflict: .* line 2"):
        imported(pocket, HEADER + "SG,组屋,Bn01\nSG,組屋,no\n")
    assert imported(pocket, HEADER + "SG,组屋,Bn01\nSG,組屋,bn01\n") == 1


def test_columns_of_the_sheets_own_are_kept(pocket, caplog):
    imported(pocket, "region,word,decision,Source,,decision\nSG,组屋,,Zaobao,ask,later\n")
    assert rows(pocket, "select kind, subject, text from edits order by edit_id") == [
        ("remark", "source", "Zaobao"),
        ("remark", "column_5", "ask"),
        ("remark", "column_6", "later"),
    ]
    assert "column_5, column_6, source" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "region,word,decision,comment\nSG,组屋,,ask\n",
        "region,word,decision\nSG,德士,\n",
        "For the meeting\nregion,word,decision\n",
        "region,word,decision,example_1,id\nSG,组屋,,my own,wE7BB84E5B18B-00000000\n",
        "a shopping list\n",
    ],
)
def test_export_erases_no_work(pocket, text):
    with pytest.raises(PylexError, match="holds work"):
        pocket.review_export(write(Path("sheet.csv"), text))
    assert Path("sheet.csv").read_text(encoding="utf-8") == text


def test_export_replaces_a_sheet_only_while_its_import_stands(copy):
    filled_in(copy, {})
    filled_in(copy, {"组屋": "1"})
    copy.review_import("queue.csv")
    copy.undo()
    with pytest.raises(PylexError, match="holds work"):
        copy.review_export("queue.csv")
    copy.redo()
    assert "组屋" not in [row[1] for row in filled_in(copy, {})]


def test_faulty_sheets_lose_and_garble_nothing(pocket):
    faults = Path(__file__).parents[1] / "reading" / "faults"
    conflict = (faults / "sheet-two-scripts-conflict.csv").read_text(encoding="utf-8")
    with pytest.raises(PylexError, match=r"line 3: conflict: .* line 2"):
        imported(pocket, conflict.replace("TW", "SG"))
    notes = (faults / "sheet-with-notes-only.csv").read_text(encoding="utf-8")
    with pytest.raises(PylexError, match="holds work"):
        pocket.review_export(write(Path("notes.csv"), notes.replace("TW", "SG")))
    pocket.review_import(write(Path("big5.csv"), "地區,詞,決定\nSG,謀殺罪,Bn01\nSG,領團,Bo21\n", "big5"))
    assert decided(pocket) == {"谋杀罪": "Bn01", "领团": "Bo21"}
