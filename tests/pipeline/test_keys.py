"""A stage is due when, and only when, something that it reads has changed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import TEXT, files, rows, views, write

from pylex import Lexicon, resources
from pylex.database import files as database
from pylex.pipeline import fingerprints, plan, running
from pylex.pipeline.declaration import STAGES, needed_for, output_files
from pylex.pipeline.shared import Shared
from pylex.pipeline.stage import Job

CHECKOUT = Path(__file__).parents[2]
SHIPPED = ["sql", "data", "reports", "schema"]
OF_TEXT = {stage.name for stage in STAGES} - {"dictionaries", "concepts"}
PAGES = {"index.html", "thesaurus.html", "placement.html", "verbs.html"}
TAGGED = "司机/n 把/p 汽车/n 开进/v 了/u 城市/n 。/w\n"
WRITINGS = {
    "raw": re.sub(r"/\w ?", "", TAGGED),
    "segmented": "司机 把 汽车 开进 了 城市 。\n",
    "cut otherwise": "司机 把 汽 车 开 进 了 城市 。\n",
    "tagged": TAGGED,
    "other tags": TAGGED.replace("汽车/n", "汽车/v"),
}


def due(lexicon):
    with database.reading(lexicon.path) as db:
        planned = plan.Plan(db)
        return {task.stage.name for stage in needed_for() for task in planned.tasks(stage)}


def assert_same_as_full(lexicon):
    ours = views(lexicon), files(Path("output"))
    lexicon.build(full=True)
    assert ours == (views(lexicon), files(Path("output")))


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A copy of pylex's files, to change. Keys are made from it."""
    for name in [*SHIPPED, "pylex"]:
        shutil.copytree(CHECKOUT / name, tmp_path / "shipped" / name, ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.setattr(resources, "ROOT", tmp_path / "shipped")
    monkeypatch.setattr(resources, "__file__", str(tmp_path / "shipped/pylex/resources.py"))
    return tmp_path / "shipped"


@pytest.mark.parametrize(
    ("first", "second", "domain"),
    [
        ("raw", "tagged", "a"),
        ("segmented", "cut otherwise", "a"),
        ("tagged", "other tags", "a"),
        ("raw", "raw", "b"),
    ],
)
def test_the_same_text_added_another_way_is_fitted_again(pocket, tmp_path, first, second, domain):
    pocket.add(write(tmp_path / "a.txt", WRITINGS[first] * 30), region="HK", domain="a")
    pocket.build()
    pocket.remove("a")
    pocket.add(write(tmp_path / "a.txt", WRITINGS[second] * 30), region="HK", domain=domain)
    assert due(pocket) == OF_TEXT
    pocket.build()
    assert_same_as_full(pocket)


def test_a_model_that_saw_a_little_more_text_forgets_it_when_that_goes(pocket, tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "SMALL", 0)
    pocket.add(write(tmp_path / "more.txt", "汽车来了。"), region="SG")
    with database.writing(pocket.path) as db:
        db.delete("stages", stage="ranker")
    assert {"ranker", "discovery"} & set(pocket.build()) == {"ranker"}
    pocket.remove("more")
    assert {"ranker", "discovery"} & set(pocket.build()) == {"ranker"}
    assert_same_as_full(pocket)


@pytest.mark.parametrize(("text", "region"), [("汽车来了。", "TW"), ("汽车来了。" * 2, "SG")])
def test_a_new_region_or_over_five_percent_more_refits(pocket, tmp_path, monkeypatch, text, region):
    monkeypatch.setattr(plan, "SMALL", 0)
    assert 5 < 0.05 * 2 * len(TEXT.replace("\n", "")) < 10
    pocket.add(write(tmp_path / "more.txt", text), region=region)
    assert {"discovery", "ranker", "verb classes"} <= due(pocket)


def test_each_changed_file_makes_the_right_stages_due(pocket, shipped):
    placed = {"placements", "coverage", *output_files()}
    expected = {
        "reports/index.html": {"index.html"},
        "reports/parts/style.css": PAGES,
        "reports/exports/cilin.txt": {"thesaurus.txt"},
        "reports/exports/solr.txt": set(),
        "sql/lookup/similar.sql": set(),
        "sql/placing/proposals.sql": placed,
        "data/gold/regional-words.tsv": {"ranker", "placement scores", *placed},
        "data/tagger/weights.tsv": OF_TEXT,
        "pylex/placing/signals.py": {"ranker", "placement scores", *placed},
        "pylex/verbs/features.py": {"verb classes", "verb scores", *PAGES}
        | {"thesaurus-entries.js", "thesaurus-details.js"},
    }
    assert due(pocket) == set()
    for name, stages in expected.items():
        content = (shipped / name).read_bytes()
        (shipped / name).write_bytes(content + b"\n")
        assert due(pocket) == stages, name
        (shipped / name).write_bytes(content)


def test_a_changed_view_makes_due_what_reads_it_through_other_views(pocket, shipped):
    for path in shipped.glob("schema/**/*.sql"):
        path.write_bytes(re.sub(rb"view current_decisions\b", rb"\g<0> ", path.read_bytes()))
    assert {"placements", "thesaurus.txt"} <= due(pocket)
    assert not {"tokens", "ranker", "verb classes"} & due(pocket)


def test_a_changed_template_is_reported_and_written(pocket, shipped):
    pocket.build()
    write(shipped / "reports/index.html", "changed")
    assert pocket.status()["out of date"] == [{"stage": "output files"}]
    assert pocket.build() == ["output files"]
    assert pocket.build() == []


def test_the_thesaurus_is_stored_again_when_its_files_change(pocket, shipped):
    before = views(pocket)
    with database.writing(pocket.path) as db:
        db.delete("thesaurus_words")
    write(shipped / "sql/thesaurus/thesaurus_words.sql", "changed")
    pocket.build()
    assert views(pocket) == before
    assert pocket.build() == []


def test_a_stage_reads_no_file_that_its_key_lacks(pocket, tmp_path):
    """Each stage runs alone, with nothing cached, while every opening of a file is noted."""
    pocket.add(write(tmp_path / "a.txt", TEXT * 30 + "组屋很贵。\n" * 30), region="HK")
    pocket.add(write(tmp_path / "b.txt", TEXT * 200), region="CN")
    pocket.build()
    folders = tuple(str(resources.ROOT / name) for name in SHIPPED)
    opened, listeners = set(), []
    sys.addaudithook(lambda event, about: event == "open" and [note(str(about[0])) for note in listeners])
    caches = [
        value
        for name, module in list(sys.modules.items())
        if name.startswith("pylex.")
        for value in vars(module).values()
        if hasattr(type(value), "cache_clear")
    ]
    with database.writing(pocket.path) as db:
        corpora = db.rows("corpus/shards")
        db.delete("dictionaries", name="core")  # on, and not loaded yet
        for stage in needed_for():
            for cache in caches:
                cache.cache_clear()
            opened.clear()
            job = Job(db, Shared(db, corpora), tmp_path / stage.name, before=[["组屋", "Bn01"]], due=corpora)
            listeners.append(opened.add)
            try:
                list(stage.run(job) or ())
            finally:
                listeners.clear()
            # A corpus's key has only its own stage's files.
            keyed = [stage] if stage.is_per_corpus else needed_for([stage.name])
            covered = fingerprints.matching(pattern for each in keyed for pattern in each.files)
            read = {Path(path) for path in opened if path.startswith(folders)}
            assert read, stage.name
            assert read - set(covered) == set(), stage.name


def test_every_declared_pattern_names_a_file():
    assert [name for stage in STAGES for name in stage.files if not fingerprints.matching([name])] == []


def test_edits_reach_every_file_that_shows_them(pocket):
    pocket.accept("组屋", "Bn01", region="SG")
    assert pocket.build() == ["placements"]
    pocket.reject("组屋", region="SG")
    pocket.build()
    pocket.build(out="afresh")
    assert files(Path("output")) == files(Path("afresh"))


def test_targets_run_only_what_they_need(pocket):
    with database.writing(pocket.path) as db:
        db.delete("stages")
        ran = running.run(db, ["thesaurus.txt"], Path("only"))
    assert "placements" in ran
    assert not {"frames", "verb classes", "placement scores", "cosine placements"} & set(ran)
    assert [path.name for path in Path("only").glob("[!.]*")] == ["thesaurus.txt"]
    assert "ranker" not in pocket.build()
    assert_same_as_full(pocket)


def test_an_older_ledger_means_that_everything_is_due(pocket):
    with database.writing(pocket.path) as db:
        db.value("update stages set inputs = if(stage = 'discovery', '{\"settings\": [1]}', '12e4')")
    assert due(pocket) == {stage.name for stage in STAGES}
    assert "ranker" in pocket.build()
    assert due(pocket) == set()


def test_counting_tagged_text_needs_no_thesaurus(tmp_path):
    lexicon = Lexicon("counts.duckdb")
    lexicon.add(write(tmp_path / "a.txt", TAGGED * 3), region="CN")
    assert lexicon.build(counts_only=True) == ["tokens of a", "frequencies"]
    assert lexicon.build(counts_only=True) == []
    assert rows(lexicon, "select frequency from word_frequencies where word = '汽车'") == [(3,)]


def test_an_idle_build_and_status_import_no_numerical_library(pocket):
    pocket.build()
    program = (
        "import sys, pylex; lexicon = pylex.Lexicon(sys.argv[1]); "
        "print(lexicon.build(), lexicon.status()['out of date'], {'numpy', 'polars'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, pocket.path], text=True) == "[] [] set()\n"


def test_the_manual_lists_the_stages_as_declared():
    page = (CHECKOUT / "docs/architecture.md").read_text(encoding="utf-8")
    section = page.split("\n## Stages\n")[1].split("\n#")[0]
    listed = re.findall(r"^\| `(.+?)` \| (.*?) ?\| (yes)? ?\|", section, re.MULTILINE)
    assert listed == [(stage.name, ", ".join(stage.needs), "yes" * stage.is_fitted) for stage in STAGES]
