"""Each export is read back by the program that it is for."""

import csv
import os
import re
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import jieba
import jieba.posseg
import polars as pl
import pytest
import rdflib
import wn
from rdflib.namespace import DCTERMS, RDF, SKOS
from support import POCKET_THESAURUS, rows, write
from translate.storage.tbx import tbxfile
from word_similarity import WordSimilarity2010

from pylex import PylexError
from pylex.lexicon import EXPORTS
from pylex.thesaurus import cilin

ODD_WORDS = ["a,b", "x=>y", "#1", "back\\slash", "=1+1", "</script><b>", "𠝹刀", "1/2"]
ODD_TEXT = 'a "<b>" & \\n """ {{ x }} 𠝹'


@pytest.fixture
def lexicon(pocket):
    pocket.accept("組屋", "Bn01A01=", region="MY", new_region=True)
    pocket.accept("唐樓", "Bn01", region="HK", new_region=True)
    for word in ODD_WORDS:
        pocket.accept(word, "Bo21A01=", region="HK")
    return pocket


@pytest.fixture
def linked(pocket):
    """Three concepts, of which two share 土豆 and one has no head."""
    Path("mine.tsv").write_text(
        "gloss\thead\tCN\tTW\tHK\npotato\tBr09\t土豆 马铃薯\t馬鈴薯\t薯仔\npeanut\tBr09\t花生\t土豆\t\n",
        encoding="utf-8",
    )
    pocket.dictionary_add("mine.tsv", name="mine", licence="CC0")
    pocket.link(["CN:悉尼", "TW:雪梨"], gloss="Sydney", judge="Mei")
    pocket.edit(
        "薯仔", region="HK", definition=ODD_TEXT, pronunciation="syu4 zai2", example="焗薯仔", note="密"
    )
    return pocket


def lucene(program, *arguments):
    """The rows that one of the Java programs prints. It takes Java and Debian's liblucene8-java."""
    jars = os.pathsep.join(map(str, Path("/usr/share/java").glob("lucene-*-8*.jar")))
    command = ["java", "-cp", jars, Path(__file__).with_name(f"{program}.java"), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return {tuple(line.split("\t")) for line in done.stdout.splitlines()}


def exported(lexicon, kind, path="a.txt", **filters):
    lexicon.export(kind, path, **filters)
    return Path(path).read_text(encoding="utf-8")


def rules(lexicon, **filters):
    lines = exported(lexicon, "solr", **filters).splitlines()
    return [set(line.split(", ")) for line in lines if not line.startswith("#")]


def links(lexicon, **filters):
    return {pair for rule in rules(lexicon, **filters) for pair in permutations(rule, 2)}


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
    assert reader.similarity("德士", "出租车") == 0
    reader._load_cilin(str(output / "thesaurus.txt"))
    assert reader.similarity("德士", "出租车") > reader.similarity("德士", "苹果")


def test_jieba_keeps_the_words_whole(copy, tmp_path):
    copy.accept("組屋區", "Cb25", region="SG")
    copy.accept("新山", "Cb25", region="SG")  # which jieba knows, but cuts
    copy.export("jieba", "a.txt", status=["proposed", "accepted"])
    segmenter = jieba.Tokenizer()
    segmenter.tmp_dir = tmp_path
    assert segmenter.lcut("组屋区", HMM=False) != ["组屋区"]
    segmenter.load_userdict("a.txt")
    query = "select word, spelling from added_entries where status != 'listed'"
    words = [word for pair in rows(copy, query) for word in pair]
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
    lexicon.export("solr", "a.txt")
    pairs = lucene("Synonyms", "a.txt")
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


def test_a_concept_is_a_line_with_each_word_once(linked):
    lines = [line.split() for line in exported(linked, "cilin").splitlines() if line.startswith("Br09B")]
    assert sorted(words for _, *words in lines) == [["土豆", "马铃薯", "薯仔"], ["花生", "土豆"]]
    assert all(code.endswith("=") for code, *_ in lines)
    assert "= 土豆 马铃薯 薯仔\n" in exported(linked, "cilin", region="HK")


def test_the_table_names_each_rows_source(linked):
    linked.accept("組屋", "Bn01", region="SG", judge="Tan")
    table = csv.DictReader(exported(linked, "tsv").splitlines(), delimiter="\t")
    found = {row["word"]: row["source"] for row in table}
    assert [found[word] for word in ("苹果", "薯仔", "组屋")] == ["thesaurus", "mine", "Tan"]
    linked.export("parquet", "a.parquet", region="HK", status="listed")
    assert pl.read_parquet("a.parquet")["word"].to_list() == ["薯仔"]


def test_a_concept_is_one_rule(linked):
    found = rules(linked, concepts_only=True)
    assert sorted(map(sorted, found)) == sorted(
        map(sorted, [{"土豆", "马铃薯", "馬鈴薯", "薯仔"}, {"花生", "土豆"}, {"悉尼", "雪梨"}])
    )
    assert all(rules(linked).count(rule) == 1 for rule in found)
    assert rules(linked, concepts_only=True, region="HK") == [{"土豆", "马铃薯", "馬鈴薯", "薯仔"}]
    assert rules(linked, concepts_only=True, status="accepted") == [{"悉尼", "雪梨"}]


def test_an_unlinked_pair_splits_an_original_line(linked):
    before = links(linked)
    linked.unlink("CN:房屋", "TW:住房")
    parted = {("房屋", "住房"), ("住房", "房屋")}
    assert parted < before and links(linked) == before - parted


def test_the_synonyms_have_traditional_forms(built):
    found = links(built)
    assert {("土豆", "馬鈴薯"), ("因为", "因為"), ("里面", "裡面"), ("里面", "裏面"), ("头发", "髮")} <= found
    assert ("头发", "發") not in found


def test_a_lone_word_gets_only_a_harmless_traditional_form(pocket):
    pocket.accept("后", "Ae01", region="CN")
    found = rules(pocket)
    assert {"苹果", "蘋果"} in found and {"楼房", "樓房"} in found
    assert not any("后" in rule for rule in found)


def test_lucenes_analyzers_load_the_file_and_find_each_regions_text(ready, tmp_path):
    ready.export("solr", "a.txt")
    software = ["这款软件很好用。", "這套軟體很好用。", "呢個軟件好好用。"]
    taxis = ["他叫了一辆出租车。", "他搭計程車回家。", "佢搭的士返工。", "他乘德士去机场。"]
    documents = write(tmp_path / "documents.txt", "\n".join([*software, *taxis, "他的身體很柔軟。"]))
    found = lucene("Search", "a.txt", documents, write(tmp_path / "queries.txt", "软件\n計程車"))
    for analyzer in ("smartcn", "cjk"):
        assert {text for *asked, text in found if asked == [analyzer, "软件"]} == set(software)
    assert {text for *asked, text in found if asked == ["cjk", "計程車"]} == set(taxis)


def test_traditional_follows_the_region_and_the_sense(built):
    def lines(region):
        text = exported(built, "cilin", script="traditional", region=region)
        return {code: words for code, *words in map(str.split, text.splitlines())}

    taiwan = lines("TW")
    words = {word for line in taiwan.values() for word in line}
    assert {"因為", "群眾", "裡面", "吃飯", "皇后", "以後", "幹", "發", "面", "只"} <= words
    assert not {"因爲", "羣衆", "裏面", "喫飯"} & words
    senses = {"Eb27C01=": "乾", "Bk11B01=": "髮", "Br05A02=": "麵", "Dn08A34=": "隻"}
    assert [code for code, word in senses.items() if word not in taiwan[code]] == []
    assert "髮" in lines("HK")["Bk11B01="]


def test_an_attested_spelling_beats_the_standard(pocket, tmp_path):
    pocket.add(write(tmp_path / "hk.txt", "這裡的蘋果很貴。\n這裡沒有蘋果。\n"), region="HK")
    pocket.build(thesaurus=write(tmp_path / "small.txt", "Cb30A01= 这里 那里\n"), out=tmp_path / "out")
    found = exported(pocket, "cilin", script="traditional", region="HK", status="original")
    assert found == "Cb30A01= 這裡 那裏\n"


def test_jieba_treats_the_words_it_knows_as_before(built, tmp_path):
    text = exported(built, "jieba", script="traditional", status=["original", "listed"])
    words = [line.split(" ")[0] for line in text.splitlines()]
    segmenter = jieba.Tokenizer()
    segmenter.tmp_dir = tmp_path
    segmenter.initialize()
    assert "計程車" in {*words, *segmenter.FREQ} and not [word for word in words if segmenter.FREQ.get(word)]
    segmenter.load_userdict("a.txt")
    tagged = jieba.posseg.POSTokenizer(segmenter).lcut("我们在学校的门口，我們")
    assert [pair.flag for pair in tagged] == ["r", "p", "n", "uj", "s", "x", "r"]


def test_lmf_holds_concepts_and_what_people_wrote(linked, tmp_path):
    assert "密" not in exported(linked, "lmf", "a.xml")
    validate = [sys.executable, "-m", "wn", "-d", "wn", "validate", "--select", "E", "a.xml"]
    assert subprocess.run(validate, check=False).returncode == 0
    wn.config.data_directory = tmp_path / "wn"
    wn.add("a.xml", progress_handler=None)
    assert {synset.definition() for synset in wn.synsets("土豆")} == {ODD_TEXT, "peanut"}
    assert set(wn.synsets("雪梨")[0].lemmas()) == {"悉尼", "雪梨"}
    assert wn.senses("薯仔")[0].examples() == ["焗薯仔"]
    assert [found.value for found in wn.words("薯仔")[0].lemma(data=True).pronunciations()] == ["syu4 zai2"]


@pytest.mark.parametrize("path", ["a.ttl", "a.rdf"])
def test_rdflib_reads_the_skos(linked, path):
    assert "密" not in exported(linked, "skos", path)
    graph = rdflib.Graph().parse(path)

    def named(word, language):
        return graph.value(None, SKOS.prefLabel, rdflib.Literal(word, language), any=False)

    def said(subject, predicate):
        return {(text.language, str(text)) for text in graph.objects(subject, predicate)}

    potato = named("薯仔", "zh-HK")
    assert said(potato, SKOS.prefLabel) == {("zh-CN", "土豆"), ("zh-TW", "馬鈴薯"), ("zh-HK", "薯仔")}
    assert said(potato, SKOS.altLabel) == {("zh-CN", "马铃薯")}
    assert said(potato, SKOS.definition) == {("en", "potato"), ("zh-HK", ODD_TEXT)}
    assert said(potato, SKOS.example) == {("zh-HK", "焗薯仔")}
    assert said(potato, DCTERMS.source) == {(None, "mine")}
    above = [graph.value(found, SKOS.notation) for found in graph.transitive_objects(potato, SKOS.broader)]
    assert list(map(str, above[1:])) == ["Br09", "Br", "B"]
    assert said(named("雪梨", "zh-TW"), SKOS.definition) == {("en", "Sydney")}
    assert named("公寓", "zh-Hans") != named("宿舍", "zh-Hans")
    linked.export("skos", path, concepts_only=True)
    assert len(set(rdflib.Graph().parse(path).subjects(RDF.type, SKOS.Concept))) == 3


def test_translate_toolkit_reads_the_tbx(linked):
    assert "密" not in exported(linked, "tbx", "a.tbx", concepts_only=True)
    units = tbxfile.parsefile("a.tbx").units
    found = {(unit.source, unit.gettarget("zh-TW")) for unit in units}
    assert found == {("土豆", "馬鈴薯"), ("花生", "土豆"), ("悉尼", "雪梨")}
    assert ODD_TEXT in [text for unit in units for text in unit.xmlelement.itertext()]
    linked.export("tbx", "a.tbx")
    assert "房屋" in [unit.source for unit in tbxfile.parsefile("a.tbx").units]


@pytest.mark.parametrize("kind", ["solr", "skos", "tbx", "lmf"])
def test_concepts_only_holds_nothing_of_cilins_and_credits_the_rest(ready, kind):
    text = exported(ready, kind, concepts_only=True)
    assert "計程車" in text and "一不做" not in text
    assert not re.search(r"Cilin|\b[A-L][a-n]\d\d|dc:subject|subjectField|skos:broader", text)
    assert all(term in text[:1500] for term in ("model-labelled", "MIT", "CC BY-SA 4.0", "Apache-2.0"))


def test_only_the_dictionaries_in_the_file_are_credited(linked):
    assert "CC0" in exported(linked, "solr") and "CC BY-SA" not in exported(linked, "solr")
    assert "CC0" not in exported(linked, "solr", status="accepted")


def test_a_file_of_lines_cannot_hold_concepts_only(linked):
    with pytest.raises(PylexError, match="For concepts only, export one of: solr"):
        linked.export("cilin", "a.txt", concepts_only=True)


@pytest.mark.parametrize("kind", EXPORTS)
def test_filters_may_leave_nothing(pocket, kind):
    pocket.export(kind, "a", status="listed", script="traditional")
    assert "房子".encode() not in Path("a").read_bytes()
