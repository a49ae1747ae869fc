import pytest
from support import SENTENCES, TEXT, command, rows, write

from pylex import PylexError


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
