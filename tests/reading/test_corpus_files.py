import gzip
import json
import textwrap

import polars as pl
import pytest
from support import SENTENCES, TEXT, daily, rows, untagged, write

from pylex import Lexicon, PylexError
from pylex.reading import records, text
from pylex.reading.corpus_files import CorpusFile
from pylex.reading.text import Source
from pylex.text import script

TRADITIONAL = script.traditional(TEXT)


def read(path, **settings):
    return pl.concat(CorpusFile(Source.of(path), **settings).batches())


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030", "big5hkscs"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    written = TRADITIONAL.replace("喫", "吃").replace("裏", "裡")
    found = read(write(tmp_path / "a.txt", written.replace("\n", ending), encoding))
    assert found.select("line", "text").rows() == list(enumerate(written.split(), 1))


def test_either_script_gives_the_same_frequencies(tmp_path):
    simplified = untagged(daily()[20:50])
    found = []
    for name, written, encoding in [
        ("a", simplified, "gb18030"),
        ("b", script.traditional(simplified), "utf-16"),
    ]:
        lexicon = Lexicon(tmp_path / f"{name}.duckdb")
        lexicon.add(write(tmp_path / name, written, encoding), region="HK")
        lexicon.build(counts_only=True)
        found.append(rows(lexicon, "select word, frequency from word_frequencies order by word"))
    assert len(found[0]) > 300
    assert found[0] == found[1]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "id,text\n" + "".join(f"{n},{line}\n" for n, line in enumerate(SENTENCES))),
        ("a.csv", "News;\n\nID;Text\n" + "".join(f"{n};{line}\n;\n" for n, line in enumerate(SENTENCES))),
        ("a.csv", "Item,Story\nid,text\n" + "".join(f"{n},{line}\n" for n, line in enumerate(SENTENCES))),
        ("a.tsv", "来源\t正文\n" + "".join(f"报纸\t{line}\n" for line in SENTENCES)),
        ("a.jsonl", "".join(json.dumps({"id": 1, "content": line}) + "\n" for line in SENTENCES)),
        ("a.json", json.dumps({"items": [{"title": "新闻", "body": TEXT}]}, indent=1)),
        ("a", json.dumps(SENTENCES)),
    ],
)
def test_records(tmp_path, name, content):
    assert read(write(tmp_path / name, content))["text"].to_list() == SENTENCES


def test_parquet_and_gzip(tmp_path):
    pl.DataFrame({"n": range(5), "story": SENTENCES}).write_parquet(tmp_path / "a.parquet")
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(TEXT.encode()))
    assert read(tmp_path / "a.parquet")["text"].to_list() == SENTENCES
    assert read(tmp_path / "a.txt.gz")["text"].to_list() == SENTENCES


def test_rival_text_fields_need_a_choice(tmp_path):
    path = write(tmp_path / "a.csv", f"one,two\n{SENTENCES[0]},{SENTENCES[3]}\n")
    with pytest.raises(PylexError, match="--text-field"):
        read(path)
    assert read(path, text_field="Two")["text"].to_list() == [SENTENCES[3]]


def test_hard_wrapped_text_is_joined(tmp_path):
    paragraph = "".join(SENTENCES * 6).replace("“", "").replace("”", "")
    wrapped = "\n".join(textwrap.wrap(paragraph, 31))
    assert read(write(tmp_path / "a", wrapped))["text"].equals(read(write(tmp_path / "b", paragraph))["text"])


@pytest.mark.parametrize(
    ("content", "tags"),
    [
        ("中央 电台\u3000播 新闻 。\n", None),
        ("19980101-01-001-001/m  [中央/n  电台/n]nt  播/v  新闻/n  。/w\n", "n n v n w"),
        (
            "中央(Nc)\u3000电台(Nc)\u3000播(VC)[+nom]\u3000新闻(Na)\u3000。(PERIODCATEGORY)\n",
            "Nc Nc VC Na PERIODCATEGORY",
        ),
    ],
)
def test_given_tokens_and_tags_are_kept(tmp_path, content, tags):
    found = read(write(tmp_path / "a.txt", content))
    assert found.select("text", "lengths", "tags").rows() == [("中央电台播新闻。", [2, 2, 1, 2, 1], tags)]


def test_odd_tokens_survive(empty, tmp_path):
    empty.add(write(tmp_path / "a.txt", "他/r 吃/v 1/2/m 个/q 𩶘鱼/n\n"), region="HK")
    empty.build(counts_only=True)
    assert {word for (word,) in rows(empty, "select spelling from word_frequencies")} == {
        "他",
        "吃",
        "1/2",
        "个",
        "𩶘鱼",
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"", "a.txt: holds no text"),
        ("a.txt", b"Only English here.\n", "a.txt: holds no Chinese"),
        ("a.txt", "これは日本語のテキストです。".encode(), "a.txt: holds no Chinese"),
        ("a.txt", bytes(range(256)) * 20, "a.txt, line 1: .*binary"),
        ("a.txt", TEXT.encode() * 3 + b"\xff\xfe\xfa" + TEXT.encode(), "a.txt, line 16: .*damaged"),
        ("a.txt.gz", gzip.compress(TEXT.encode())[:-20], "a.txt.gz, line 1: the gzip data is damaged"),
        ("a.txt", "他/r 来/v 了/u\n他/r 走 了/u\n".encode(), "a.txt, line 2: the token '走' has no tag"),
        ("a.jsonl", '{"text": "你好"}\n{"text": "你\n'.encode(), "a.jsonl, line 2: is not valid JSON"),
        ("a.csv", 'id,text\n1,"你好\n'.encode(), "a.csv, line 2: a quoted cell"),
        ("a.conllu", "1\t他\t他\n".encode(), "a.conllu, line 1: has 3 fields"),
        ("a.parquet", b"PAR1 and no more", "a.parquet: is not a readable Parquet"),
        ("a.json", b"[" * 200_000, f"nested more than {records.MAX_NESTING}"),
        ("a.txt.gz", gzip.compress("好".encode() * 12_000_000), "expands more than 200 times"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_itself_and_adds_nothing(pocket, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    good = write(tmp_path / "good.txt", "另外一句话。")
    with pytest.raises(PylexError, match=message):
        pocket.add([good, name], region="TW")
    assert rows(pocket, "select count(distinct corpus_id), count(*) from sentences") == [(2, 10)]


def test_the_limit_on_a_line(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "MAX_LINE", 1000)
    with pytest.raises(PylexError, match="line 2: the line is longer than 1,000"):
        read(write(tmp_path / "a.txt", "你好。\n" + "好" * 60_000))


def test_a_long_line_without_punctuation_loses_nothing(empty, tmp_path):
    empty.add(write(tmp_path / "a.txt", "经济发展" * 50_000), region="CN")
    assert rows(empty, "select sum(length(text)), max(length(text)) from sentences") == [(200_000, 2000)]
