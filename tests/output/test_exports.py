"""Each export is read back by the program that it is for."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jieba
import polars as pl
import pytest
import wn
from support import POCKET_THESAURUS, rows, write
from word_similarity import WordSimilarity2010

from pylex import PylexError
from pylex.thesaurus import cilin

ODD_WORDS = ["a,b", "x=>y", "#1", "back\\slash", "=1+1", "</script><b>", "𠝹刀", "1/2"]


@pytest.fixture
def lexicon(pocket):
    pocket.accept("組屋", "Bn01A01=", region="MY", new_region=True)
    pocket.accept("唐樓", "Bn01", region="HK", new_region=True)
    for word in ODD_WORDS:
        pocket.accept(word, "Bo21A01=", region="HK")
    return pocket


def test_cilin_text_loads_as_a_thesaurus(lexicon):
    lexicon.export("cilin", "a.txt")
    groups = cilin.from_file("a.txt").groups
    assert groups["Bn01A01="] == ["房屋", "住房", "房子", "组屋"]
    assert groups["Bn01B01@"] == ["唐楼"]
    assert set(groups["Bo21A01="]) == {"汽车", "轿车", *ODD_WORDS}
    lexicon.build(thesaurus="a.txt")
    query = "select status, region from thesaurus_entries where word = '组屋' order by all"
    assert rows(lexicon, query) == [("accepted", "MY"), ("original", None)]
    lexicon.export("cilin", "b.txt")
    assert cilin.from_file("b.txt").groups["Bn01A01="] == groups["Bn01A01="]


def test_filters_and_script(lexicon):
    lexicon.export("cilin", "a.txt", status="original")
    assert Path("a.txt").read_text(encoding="utf-8") == POCKET_THESAURUS
    lexicon.export("cilin", "a.txt", region="my", script="traditional")
    groups = cilin.from_file("a.txt").groups
    assert groups["Bn01A01="][-1] == "組屋" and groups["Bo21A01="] == ["汽車", "轎車"]


def test_the_least_confidence(built):
    built.export("parquet", "a.parquet", status="proposed", min_confidence=0.9)
    found = pl.read_parquet("a.parquet")["confidence"]
    assert 0 < len(found) < len(rows(built, "from added_entries")) and found.min() >= 0.9


def test_tsv_holds_no_formula(lexicon):
    lexicon.export("tsv", "a.tsv", status="accepted")
    with Path("a.tsv").open(encoding="utf-8-sig", newline="") as file:
        found = {row["word"]: row for row in csv.DictReader(file, delimiter="\t")}
    assert "'=1+1" in found
    assert [found["组屋"][name] for name in ("spelling", "region", "status")] == ["組屋", "MY", "accepted"]


def test_wordsimilarity_reads_the_thesaurus_file(output):
    reader = WordSimilarity2010()
    assert reader.similarity("组屋", "住房") == 0
    reader._load_cilin(str(output / "thesaurus.txt"))
    assert reader.similarity("组屋", "住房") > reader.similarity("组屋", "苹果")


def test_jieba_keeps_the_words_whole(copy, tmp_path):
    copy.accept("組屋區", "Cb25", region="SG")
    copy.export("jieba", "a.txt", status=["proposed", "accepted"])
    segmenter = jieba.Tokenizer()
    segmenter.tmp_dir = tmp_path
    assert segmenter.lcut("组屋区", HMM=False) != ["组屋区"]
    segmenter.load_userdict("a.txt")
    words = [word for pair in rows(copy, "select word, spelling from added_entries") for word in pair]
    assert [word for word in words if segmenter.lcut(word, HMM=False) != [word]] == []


def test_wn_validates_and_loads_the_lmf(lexicon, tmp_path):
    lexicon.export("lmf", "a.xml")
    checked = subprocess.run(
        [sys.executable, "-m", "wn", "-d", "wn", "validate", "--select", "E", "a.xml"], check=False
    )
    assert checked.returncode == 0
    wn.config.data_directory = tmp_path / "wn"
    wn.add("a.xml", progress_handler=None)
    assert set(wn.synsets("組屋")[0].lemmas()) == {"房屋", "住房", "房子", "组屋"}
    assert set(ODD_WORDS) < set(wn.synsets("汽车")[0].lemmas())
    assert wn.synsets("楼房")[0].lemmas() == ["楼房"]
    assert wn.senses("购买")[0].frames() == ["NP V NP"]


def test_lucene_parses_the_synonyms(lexicon):
    jars = [
        str(jar)
        for name in ("core", "analyzers-common")
        for jar in Path("/usr/share/java").glob(f"lucene-{name}-8*.jar")
    ]
    if not (jars and shutil.which("java")):
        pytest.skip("needs Java and Debian's liblucene8-java")
    lexicon.export("solr", "a.txt")
    program = ["java", "-cp", os.pathsep.join(jars), Path(__file__).with_name("Synonyms.java"), "a.txt"]
    printed = subprocess.run(program, capture_output=True, encoding="utf-8", check=True).stdout
    pairs = {tuple(line.split("\t")) for line in printed.splitlines()}
    assert {("組屋", "住房"), *(("汽车", word) for word in ODD_WORDS)} <= pairs
    assert not {("买", "卖"), ("提高", "降低"), ("美丽", "丑陋"), ("楼房", "公寓"), ("唐楼", "住房")} & pairs


def test_a_failed_export_leaves_the_old_file(lexicon, tmp_path, monkeypatch):
    def fail(_, path):
        path.write_text("half")
        raise OSError("No space left on device")

    monkeypatch.setattr(pl.DataFrame, "write_parquet", fail)
    with pytest.raises(PylexError, match="No space"):
        lexicon.export("parquet", write(tmp_path / "a.parquet", "old"))
    with pytest.raises(PylexError, match="would destroy"):
        lexicon.export("tsv", lexicon.path)
    assert (tmp_path / "a.parquet").read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {"a.parquet", "lexicon.duckdb"}
