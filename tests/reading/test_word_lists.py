from pathlib import Path

import openpyxl
import pytest
from support import write

from pylex.reading import sheets
from pylex.reading.text import Source
from pylex.reading.word_lists import read_words

FAULTS = Path(__file__).parent / "faults"


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("德士\n组屋\n", "utf-8"),
        ("德士\r\n\r\n 组屋 \r\n德士", "utf-8-sig"),
        ("德士\n组屋\n", "gb18030"),
        ("Word\tNote\r\n德士\ttaxi\r\n组屋\t\r\n", "utf-16"),
        ("My list;\n;\nno;word\n1;德士\n2;组屋\n", "utf-8"),
        ("德士 10 n\n组屋 3 n\n", "utf-8"),
        ("德士、组屋", "utf-8"),
        ('"德士",\n"组屋",\n', "utf-8"),
    ],
)
def test_typed_or_saved_lists_read_alike(tmp_path, content, encoding):
    assert read_words(write(tmp_path / "words.csv", content, encoding)) == ["德士", "组屋"]


@pytest.mark.parametrize(
    "content",
    [
        "1、德士\n2、组屋\n",
        "(1)德士 (2)组屋",
        "一、德士\n二、组屋\n",
        "① 德士（taxi）\n② 组屋\n",
        "- 德\u200b士\n- 组屋\n",
        "「德士」；「组屋」。",
        "TW,德士\nSG,组屋\n",
        "德士\t名词\n组屋\t名词\n德士\t名词\n组屋\t名词\n",
        "新词表\n序号,地区,词\n1,SG,德士\n2,SG,组屋\n",
        'word,note\n德士,"one\ntwo"\n组屋,\n',
    ],
)
def test_marks_and_labels_are_no_words(tmp_path, content):
    assert read_words(write(tmp_path / "words.txt", content)) == ["德士", "组屋"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("stop-list.txt", '的 了 . " 因为 所以 但是'),
        ("words-commas-two-lines.txt", "計程車 捷運 便當 組屋 德士 巴剎"),
        ("words-numbered.txt", "計程車 捷運 便當"),
        ("words-region-first-chinese-header.csv", "計程車 捷運 組屋"),
    ],
)
def test_lists_as_people_type_them(name, words):
    assert read_words(FAULTS / name) == words.split()


def test_two_quotation_marks_in_a_stop_list_join_nothing(tmp_path):
    assert read_words(write(tmp_path / "stop.txt", '"\n的\n了\n"\n3.5寸\n')) == ['"', "的", "了", "3.5寸"]


def test_a_workbook_may_have_chinese_headers(tmp_path):
    book = openpyxl.Workbook()
    for row in [["地區", "詞", "決定"], ["新加坡", "组\u200b屋", "Bn01"]]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_words(tmp_path / "a.xlsx") == ["组屋"]
    found = sheets.records(Source.of(tmp_path / "a.xlsx"), "region", "word")
    assert found == [(2, {"region": "SG", "word": "组屋", "decision": "Bn01"})]
