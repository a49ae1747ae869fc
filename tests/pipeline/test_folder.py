"""A build replaces only files that a build wrote."""

import re
from pathlib import Path

import pytest
from support import POCKET_THESAURUS, TEXT, files, write

from pylex import Lexicon
from pylex.errors import PylexError
from pylex.pipeline.declaration import output_files


@pytest.mark.parametrize("name", output_files())
def test_a_users_file_is_refused_before_any_work(empty, tmp_path, name):
    empty.add(write(tmp_path / "a.txt", TEXT), region="HK")
    Path("site").mkdir()
    write(Path("site", name), POCKET_THESAURUS, "gbk")
    with pytest.raises(PylexError, match=re.escape(str(Path("site", name)))):
        empty.build(out="site")
    assert files(Path("site")) == {name: POCKET_THESAURUS.encode("gbk")}
    assert {"stage": "discovery"} in empty.status()["out of date"]


@pytest.mark.parametrize("name", ["index.html", "thesaurus.txt"])
def test_a_users_file_is_refused_in_a_folder_that_was_built(pocket, name):
    pocket.build(out="site")
    own = {"index.html": "<!doctype html>\n<title>Our site</title>", "thesaurus.txt": POCKET_THESAURUS[:-2]}
    write(Path("site", name), own[name])
    for command in (pocket.build, pocket.evaluate):
        with pytest.raises(PylexError, match=name):
            command(out="site")
    assert Path("site", name).read_text(encoding="utf-8") == own[name]
    assert pocket.build(out="site", counts_only=True) == []


@pytest.mark.parametrize("lost", [".thesaurus.txt.sha256", "thesaurus.tsv"])
def test_another_lexicons_folder_is_known(pocket, tmp_path, lost):
    """Without the hidden digest, the folder is as the builds of format 6 left it."""
    pocket.accept("组屋", "Bn01", region="SG")
    pocket.build(
        out="site", thesaurus=write(tmp_path / "own.txt", POCKET_THESAURUS + "Bo22A01= 飛機 飞机 輪船\n")
    )
    pocket.path.unlink()
    Path("site", lost).unlink()
    write(Path("site/notes.txt"), "mine")
    other = Lexicon("other.duckdb")
    other.add(write(tmp_path / "a.txt", TEXT), region="HK")
    other.build(out="site", thesaurus=write(tmp_path / "own.txt", POCKET_THESAURUS))
    other.export("cilin", "expected.txt")
    assert Path("site/thesaurus.txt").read_bytes() == Path("expected.txt").read_bytes()
    assert Path("site/notes.txt").read_text(encoding="utf-8") == "mine"
