from pathlib import Path

import openpyxl
import pytest
from support import POCKET_THESAURUS, command, rows, write

from pylex import PylexError

HOUSE = """\
id,gloss,head,CN,TW,HK,SG
1,taxi,Bo21,出租车,計程車、小黃,的士,德士
2,potato,Br09,土豆,馬鈴薯,薯仔,
3,peanut,Br09,花生,土豆,花生,
4,Sydney,,悉尼,雪梨,,
5,car,Bo21,汽车,轎車,,
"""


@pytest.fixture
def lexicon(pocket):
    pocket.dictionary_add(write(Path("house.csv"), HOUSE))
    return pocket


def said(lexicon, word):
    """Each concept of the word, as its regions' words."""
    found = {}
    for row in lexicon.equivalents_rows(word):
        found.setdefault(row["concept_id"], []).append(f"{row['region']}:{row['spelling']}")
    return {concept_id: " ".join(words) for concept_id, words in found.items()}


def lines(lexicon):
    lexicon.export("cilin", "lines.txt")
    return set(Path("lines.txt").read_text(encoding="utf-8").splitlines()) - set(
        POCKET_THESAURUS.splitlines()
    )


def test_a_concept_is_a_line_unless_it_has_one_or_no_head(lexicon):
    assert said(lexicon, "計程車") == {"house-1": "CN:出租车 HK:的士 SG:德士 TW:計程車 TW:小黃"}
    assert {(code, frozenset(words)) for code, *words in map(str.split, lines(lexicon))} == {
        ("Bo21B01=", frozenset(["出租车", "计程车", "小黄", "的士", "德士"])),
        ("Br09B01=", frozenset(["土豆", "马铃薯", "薯仔"])),
        ("Br09B02=", frozenset(["花生", "土豆"])),
    }
    assert rows(lexicon, "select code, region from added_entries where word = '轿车'") == [("Bo21A01=", "TW")]


def test_a_false_friend_is_named_and_chains_nothing(lexicon):
    assert [tuple(row.values()) for row in lexicon.show("土豆")["false_friends"]] == [
        ("CN", "potato", "TW"),
        ("TW", "peanut", "CN"),
    ]
    assert rows(lexicon, "select distinct word from synonyms('花生')") == [("土豆",)]
    printed = command("show", "土豆").stdout
    assert printed.startswith("WHO SAYS WHAT") and "FALSE FRIEND" in printed


def test_a_link_joins_by_two_words_or_by_one_that_has_one_sense(lexicon):
    assert lexicon.link(["CN:出租车", "HK:的士", "SG:的士"]) == "house-1"
    assert lexicon.link(["TW:土豆", "SG:地豆"], judge="editor") == "house-3"
    assert rows(lexicon, "select source, status from concept_words where word = '地豆'") == [
        ("editor", "accepted")
    ]
    lexicon.build(thesaurus=write(Path("more"), POCKET_THESAURUS + "Ae02A02= 土豆 乡下人\n"))
    assert lexicon.link(["CN:土豆", "HK:大鄉里"]).startswith("edit-")
    assert lexicon.link(["CN:土豆", "SG:洋芋"], head="Br09") == "house-2"
    assert lexicon.link(["CN:出租车", "HK:街車"], concept="new").startswith("edit-")


def test_a_new_concept_takes_its_words_head(pocket):
    pocket.link(["CN:住房", "SG:組屋"], gloss="flat")
    assert rows(pocket, "select head, gloss from concepts") == [("Bn01", "flat")]
    assert rows(pocket, "select distinct code, status from added_entries") == [("Bn01B01=", "accepted")]
    assert pocket.undo() == ["住房", "组屋"]
    assert rows(pocket, "from concepts") == []
    pocket.redo()
    assert len(said(pocket, "组屋")) == 1


def test_unlink_takes_out_the_lesser_word_whoever_claimed_it(lexicon):
    lexicon.unlink("CN:出租车", "TW:小黄")
    lexicon.unlink("CN:美丽", "CN:漂亮")
    lexicon.dictionary_add("house.csv")
    lexicon.build(full=True)
    assert said(lexicon, "的士") == {"house-1": "CN:出租车 HK:的士 SG:德士 TW:計程車"}
    assert rows(lexicon, "from synonyms('美丽')") == []
    lexicon.link(["TW:小黃", "CN:出租车"])
    assert "小黃" in said(lexicon, "的士")["house-1"]


def test_an_unlink_keeps_what_was_said_of_other_pairs(pocket):
    pocket.link(["CN:甲方", "SG:乙方", "SG:丙方"])
    pocket.unlink("SG:丙方", "CN:甲方")
    assert sorted(said(pocket, "乙方").values()) == ["CN:甲方 SG:乙方", "SG:乙方 SG:丙方"]


def test_a_person_overrules_a_dictionary(lexicon):
    lexicon.reject("的士", region="HK")
    lexicon.accept("德士", "Bo21", region="SG")
    lexicon.accept("小黃", "Ae01", region="TW")
    assert said(lexicon, "的士") == {}
    query = (
        "select word, code, status from added_entries where word in ('德士', '小黄', '的士') order by code"
    )
    assert rows(lexicon, query) == [("小黄", "Ae01B01@", "accepted"), ("德士", "Bo21B01=", "accepted")]


def test_edits_outlive_the_dictionary_and_the_thesaurus(lexicon):
    lexicon.link(["CN:出租车", "TW:計程車", "HK:街車"])
    lexicon.edit("德士", region="SG", definition="=A taxi", example=["one", "two"], judge="editor")
    lexicon.dictionary_add(write(Path("next.tsv"), "大陆\t台灣\t香港\n出租车\t計程車\t的士\n"), name="house")
    assert list(said(lexicon, "街車").values()) == ["CN:出租车 HK:的士 HK:街車 TW:計程車"]
    lexicon.dictionary_remove("house")
    lexicon.build(thesaurus=write(Path("other"), "Aa01A01= 人 士\n"))
    assert said(lexicon, "街車") == {"house-1": "CN:出租车 HK:街車 TW:計程車"}
    assert rows(lexicon, "select definition, examples from entry_contents") == [("=A taxi", ["one", "two"])]


def test_content_is_replaced_added_to_cleared_and_undone(pocket):
    def content():
        return rows(pocket, "select note, examples from entry_contents")

    pocket.edit("组屋", region="SG", note="first", example="one")
    pocket.edit("組屋", region="SG", note="second", example="two")
    assert content() == [("second", ["one", "two"])]
    pocket.edit("组屋", region="SG", note="", example=["", "two"])
    assert content() == [(None, ["two"])]
    pocket.undo()
    assert content() == [("second", ["one", "two"])]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["CN:软件", "SG:軟件"], "one word"),
        (["CN:软件", "軟體"], "whose word"),
        (["CN:软件", "TWN:軟體"], "no region"),
    ],
)
def test_a_bad_link_is_refused(pocket, words, message):
    with pytest.raises(PylexError, match=message):
        pocket.link(words)


def test_a_workbook_carries_links_and_content(copy, caplog):
    copy.review_export("queue.xlsx")
    copy.review_export("queue.xlsx")
    book = openpyxl.load_workbook("queue.xlsx")
    header = [cell.value for cell in book.active[1]]
    row = {"region": "SG", "word": "住屋单位", "decision": 0, "same_as": "CN: 套房子", "definition": "a flat"}
    book.active.append([row.get(name) for name in header])
    book.save("queue.xlsx")
    with pytest.raises(PylexError, match="holds work"):
        copy.review_export("queue.xlsx")
    assert [copy.review_import("queue.xlsx") for _ in range(2)] == [3, 0]
    assert list(said(copy, "套房子").values()) == ["CN:套房子 SG:住屋单位"]
    copy.unlink("SG:住屋单位", "CN:套房子")
    assert copy.review_import("queue.xlsx") == 0
    assert "has said unlink" in caplog.text
