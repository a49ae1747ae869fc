import socket
from pathlib import Path

from support import TEXT, command, daily, files, rows, untagged, views, write

from pylex import Lexicon
from pylex.pipeline import plan
from pylex.thesaurus import cilin


def test_nothing_runs_when_nothing_changed(pocket):
    pocket.build()
    before = {path: path.stat().st_mtime_ns for path in Path("output").iterdir()}
    assert pocket.build() == [] == pocket.status()["out of date"]
    assert before == {path: path.stat().st_mtime_ns for path in Path("output").iterdir()}
    Path("output/thesaurus.txt").unlink()
    pocket.build()
    assert Path("output/thesaurus.txt").exists()


def test_a_little_more_text_is_analysed_alone_and_full_refits(pocket, tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "SMALL", 0)
    pocket.add(write(tmp_path / "more.txt", "汽车来了。"), region="SG")
    stale = [row["stage"] for row in pocket.status()["out of date"]]
    assert pocket.build() == stale
    assert [stage for stage in stale if stage.startswith("tokens")] == ["tokens of more"]
    assert "ranker" not in stale
    assert rows(pocket, "select frequency from word_frequencies where (region, word) = ('SG', '汽车')") == [
        (3,)
    ]
    assert "ranker" in pocket.build(full=True)


def test_history_threads_locale_and_hash_seed_change_nothing(tmp_path):
    lines = daily()[:1600]
    groups = list(cilin.packaged().groups.items())[::4]
    write(tmp_path / "thesaurus", "".join(f"{code} {' '.join(words)}\n" for code, words in groups))
    texts = {"CN": "\n".join(lines[::2]), "SG": untagged(lines[1::2], {"企业": "商号"}), "TW": TEXT}
    for region, text in texts.items():
        write(tmp_path / f"{region}.txt", text)
    fresh, worn = Lexicon("fresh.duckdb"), Lexicon("worn.duckdb")
    for lexicon, regions in ((fresh, ["CN", "SG"]), (worn, ["TW", "SG"])):
        for region in regions:
            lexicon.add(f"{region}.txt", region=region)
    fresh.build(thesaurus="thesaurus", out="fresh")
    worn.build(counts_only=True)
    worn.add("CN.txt", region="CN")
    worn.remove("TW")
    settings = {"PYLEX_THREADS": "1", "POLARS_MAX_THREADS": "1", "PYTHONHASHSEED": "7", "LC_ALL": "C"}
    built = command("build", "--db", worn.path, "--thesaurus", "thesaurus", "--out", "worn", env=settings)
    assert built.returncode == 0, built.stderr
    ours, theirs = views(fresh), views(worn)
    assert ours["regional_words"] and ours["verb_memberships"]
    assert [name for name in ours if ours[name] != theirs[name]] == []
    ours, theirs = files(Path("fresh")), files(Path("worn"))
    assert [name for name in ours if ours[name] != theirs[name]] == []


def test_rebuilding_does_not_grow_the_file_without_end(pocket):
    sizes = []
    for _ in range(8):
        pocket.build(full=True)
        sizes.append(pocket.path.stat().st_size)
    assert max(sizes[4:]) <= 1.1 * max(sizes[:4])


def test_no_socket_is_opened(empty, tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    empty.add(write(tmp_path / "a.txt", TEXT), region="HK")
    assert "placements" in empty.build()
