import json
from pathlib import Path

import polars as pl
import pytest
from support import SENTENCES, write

from pylex import PylexError
from pylex.reading.corpus_files import CorpusFile
from pylex.reading.text import Source

FAULTS = Path(__file__).parent / "faults"


def read(path, **settings):
    file = CorpusFile(Source.of(path), **settings)
    return pl.concat(file.batches()), file.account


def json_lines(path, *records):
    return write(path, "".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize(
    ("name", "sentences", "first"),
    [
        ("html-in-field.jsonl", 3, "市政府今天宣布调整出租车的收费标准。"),
        ("headlines-short-one-column.csv", 4, "捷運今通車"),
        ("odd-delimiter.txt", 3, "市政府今天宣布调整出租车的收费标准"),
        ("json-id-keys-one-long.json", 12, "今天早上我搭計程車去公司，路上塞車很嚴重。"),
        ("jsonl-mixed-field-names.jsonl", 6, "今天早上我搭計程車去公司，路上塞車很嚴重。"),
        ("wrapped-in-field.jsonl", 5, "主席，這項條例草案的目的是改善舊樓的消防安全。"),
        ("spaced-characters.json", 3, "市政府今天宣布调整出租车的收费标准。"),
    ],
)
def test_raw_text_in_records(name, sentences, first):
    found, _ = read(FAULTS / name)
    assert (len(found), found["text"][0]) == (sentences, first)
    assert found["lengths"].is_null().all()


def test_a_wrapped_field_is_joined():
    assert read(FAULTS / "wrapped-in-field.jsonl")[0]["text"].str.count_matches("修正案").sum() == 3


def test_comments_are_text_and_other_fields_are_named():
    found, account = read(FAULTS / "posts-and-comments.json")
    assert found.filter(text="搭捷運比較便宜啦")["record"][0] == "articles[0]"
    assert found["text"][0] == "市政府今天宣布調整計程車的收費標準。"
    assert "the field articles.article_title, not in --text-field" in account.left_out


def test_pairs_of_word_and_tag():
    found, _ = read(FAULTS / "word-tag-pairs.jsonl")
    assert len(found) == 3
    assert found.select("lengths", "tags").row(2) == ([2, 2, 2, 2, 2, 1], "Na VK Na VD Na PERIODCATEGORY")


@pytest.mark.parametrize(
    ("record", "lengths", "tags"),
    [
        (["他们", "买", "房子"], [2, 1, 2], None),
        ({"tokens": ["他们", "买", "房子"], "pos": ["r", "v", "n"]}, [2, 1, 2], "r v n"),
        ([{"word": w, "pos": t} for w, t in [("他们", "r"), ("买", "v"), ("房子", "n")]], [2, 1, 2], "r v n"),
        ({"tokens": list("他们买房子")}, None, None),
    ],
)
def test_lists_of_tokens(tmp_path, record, lengths, tags):
    found, _ = read(json_lines(tmp_path / "a.jsonl", record))
    assert found.select("text", "lengths", "tags").rows() == [("他们买房子", lengths, tags)]


def test_a_record_that_lacks_the_chosen_field_is_reported(tmp_path):
    path = json_lines(tmp_path / "a.jsonl", {"id": 7, "story": SENTENCES[0]}, {"other": SENTENCES[1]})
    found, account = read(path, text_field="story")
    assert found.select("document", "record").rows() == [(1, "id=7")]
    assert [(left.first_line, left.count) for left in account.left_out.values()] == [(2, 1)]


@pytest.mark.parametrize("line", ["体育\t{}", "17|||{}|||0", "1,{}", "a1 +++$+++ {}"])
def test_fields_in_a_text_file(tmp_path, line):
    path = write(tmp_path / "a.txt", "".join(line.format(text) + "\n" for text in SENTENCES))
    assert read(path)[0]["text"].to_list() == SENTENCES


def test_prose_with_ascii_commas_is_not_fields(tmp_path):
    lines = ["今天天气很好,我们去公园。", "明天可能下雨,大家要带伞。"]
    assert read(write(tmp_path / "a.txt", "\n".join(lines)))[0]["text"].to_list() == lines


@pytest.mark.parametrize(("name", "content"), [("a.pdf", b"anything"), ("a.txt", b"%PDF-1.7\n\xe2\xe3")])
def test_a_pdf_is_refused_as_one(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(PylexError, match="is a PDF"):
        read(tmp_path / name)


def test_a_lone_comment_is_text_too(tmp_path):
    path = json_lines(tmp_path / "a.jsonl", {"content": SENTENCES[0], "comments": [{"text": SENTENCES[1]}]})
    assert read(path)[0]["text"].to_list() == SENTENCES[:2]


def test_quoted_cells_in_a_text_file(tmp_path):
    path = write(tmp_path / "a.txt", 'id,text\n1,"今天下雨,大家带伞"\n2,"明天放晴,大家出门"\n')
    assert read(path)[0]["text"].to_list() == ["今天下雨,大家带伞", "明天放晴,大家出门"]
