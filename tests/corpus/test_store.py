import json
import os
import re

import pytest
from support import SENTENCES, TEXT, command, rows, write

from pylex import PylexError
from pylex.pipeline import folder


def test_the_same_text_counts_once(empty, tmp_path):
    assert empty.add(write(tmp_path / "a.txt", TEXT), region="hk") == "a"
    assert empty.add(write(tmp_path / "b.txt", TEXT.replace("\n", "\r\n"), "gb18030"), region="HK") is None
    assert empty.add(["a.txt", write(tmp_path / "c.txt", "新的一句话。")], region="HK", name="more") == "more"
    assert rows(empty, "select count(*) from sentences") == [(6,)]


def test_folders_globs_and_standard_input(empty, tmp_path):
    (tmp_path / "news/old").mkdir(parents=True)
    for name, text in [("a.txt", SENTENCES[0]), ("old/b.txt", SENTENCES[1]), ("README.txt", "English")]:
        write(tmp_path / "news" / name, text)
    (tmp_path / "news/picture.png").write_bytes(b"\0")
    assert empty.add("news", region="CN") == "news"
    empty.add("news/**/b*", region="TW")
    assert command("add", "-", "--region", "SG", input=TEXT).returncode == 0
    query = "select region, count(*) from sentences join corpora using (corpus_id) group by all order by all"
    assert rows(empty, query) == [("CN", 2), ("SG", 5), ("TW", 1)]


def test_a_failed_first_add_leaves_no_file(empty):
    with pytest.raises(PylexError, match="no such file"):
        empty.add("missing.txt", region="CN")
    assert not empty.path.exists()


def test_remove(pocket):
    with pytest.raises(PylexError, match="The corpora are: mainland, straits"):
        pocket.remove("other")
    pocket.remove("straits")
    pocket.build()
    assert rows(pocket, "select distinct region from word_frequencies") == [("CN",)]


def test_a_file_that_grew_adds_only_what_is_new(empty, tmp_path):
    for count in (2, 4, 5):
        empty.add(write(tmp_path / "log.txt", "\n".join(SENTENCES[:count])), region="CN")
    assert empty.add("log.txt", region="CN") is None
    assert rows(empty, "select line, text from sentences order by line") == list(enumerate(SENTENCES, 1))
    empty.remove("log")
    empty.add("log.txt", region="CN")
    assert rows(empty, "select line, text from sentences order by line") == list(enumerate(SENTENCES, 1))


def test_a_glob_skips_what_a_folder_would(empty, tmp_path):
    write(tmp_path / "a.txt", TEXT)
    write(tmp_path / "b.txt", "English")
    (tmp_path / "c.bin").write_bytes(bytes(range(256)))
    assert empty.add("*", region="CN") == "a"


def test_a_file_name_in_gbk(empty, tmp_path):
    (tmp_path / "news").mkdir()
    write(tmp_path / "news" / os.fsdecode("新闻.txt".encode("gbk")), TEXT)
    empty.add("news", region="CN")
    assert rows(empty, "select path from sources") == [("news/新闻.txt",)]


def test_what_a_build_wrote_is_no_corpus(empty, tmp_path):
    write(tmp_path / "a.txt", TEXT)
    empty.add("a.txt", region="CN")
    with folder.signing(tmp_path / "output/thesaurus.txt") as draft:
        write(draft, "Aa01A01= 人 士 人物\n")
    write(tmp_path / "output/index.html", "<!doctype html>\n<title>词林 · pylex</title><p>这是词林。")
    empty.add(".", region="TW")
    assert rows(empty, "select distinct path from sources") == [("a.txt",)]


def test_add_says_what_it_understood_and_a_dry_run_creates_nothing(tmp_path, empty):
    write(tmp_path / "a.json", json.dumps([{"title": "标题", "text": text} for text in SENTENCES]))
    shown = command("add", "a.json", "--dry-run").stdout
    assert f"2 [1]: {SENTENCES[1]}" in shown
    assert not list(tmp_path.glob("*.duckdb*"))
    for said in (shown, command("add", "a.json", "--region", "CN").stderr):
        assert "a.json: format json; encoding utf-8; fields text; layout raw; 5 sentences." in said
        assert "the field title, not in --text-field (5, first in a.json, line 1: 标题)" in said


def test_many_files_are_summed_up(empty, tmp_path):
    for number in range(7):
        write(tmp_path / f"{number}.txt", TEXT)
    assert re.match(r"7 files such as 0.txt: .* 35 sentences", empty.preview("*.txt"))


def test_a_citation_leads_to_the_record(empty, tmp_path):
    write(tmp_path / "a.json", json.dumps({"doc1": "他/r 来/v 了/u", "doc2": "她/r 买/v 房子/n"}))
    empty.add("a.json", region="CN")
    empty.build(counts_only=True)
    assert empty.concordance("房子").select("line", "record").rows() == [(2, "doc2")]
