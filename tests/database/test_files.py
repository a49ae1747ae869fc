import gzip
import re
import shutil
from pathlib import Path

import duckdb
import pytest
from support import TEXT, command, rows, views, write

from pylex import PylexError
from pylex.database import migrations

RELEASED = Path(__file__).parent / "released"


def test_a_locked_lexicon(pocket):
    with duckdb.connect(pocket.path):
        results = [command(*arguments) for arguments in (["show", "汽车"], ["build"])]
    for result in results:
        assert result.returncode == 1
        assert "is locked" in result.stderr and "Traceback" not in result.stderr


def test_a_newer_lexicon(pocket):
    with duckdb.connect(pocket.path) as db:
        db.execute("insert into pylex_migrations values (999, 'future')")
    with pytest.raises(PylexError, match="newer pylex"):
        pocket.build()


@pytest.mark.parametrize("is_database", [True, False])
def test_a_file_that_is_not_ours_is_left_alone(empty, tmp_path, is_database):
    if is_database:
        with duckdb.connect(empty.path) as db:
            db.execute("create table theirs as select 1")
    else:
        empty.path.write_text("notes")
    before = empty.path.read_bytes()
    with pytest.raises(PylexError, match="not a pylex lexicon"):
        empty.add(write(tmp_path / "a.txt", TEXT), region="CN")
    assert empty.path.read_bytes() == before


@pytest.fixture
def later_schema(tmp_path, monkeypatch):
    folder = Path(shutil.copytree(migrations.SCHEMA, tmp_path / "schema"))
    monkeypatch.setattr(migrations, "SCHEMA", folder)
    return folder


def test_a_migration_runs_once_and_a_failed_one_leaves_no_trace(pocket, later_schema):
    before = views(pocket)
    file = write(
        later_schema / "900_notes.sql", "create table notes as select 1; delete from corpora; nonsense"
    )
    with pytest.raises(PylexError):
        pocket.status()
    write(file, "delete from sentences; select error('disk trouble')")
    with pytest.raises(PylexError, match="disk trouble"):
        pocket.status()
    write(file, "create table notes as select 1")
    assert rows(pocket, "from notes") == rows(pocket, "from notes") == [(1,)]
    assert rows(pocket, "select count(*) from sentences") == [(10,)]
    assert views(pocket) == before


@pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.iterdir()))
def test_every_released_format_opens_whole(empty, name):
    empty.path.write_bytes(gzip.decompress((RELEASED / name).read_bytes()))
    assert rows(empty, "select frequency from word_frequencies where word = '组屋'") == [(1,)]
    said = rows(empty, "from edits")
    empty.build()
    assert rows(empty, "from edits") == said
    assert empty.classify("组屋", region="SG")["code"][0] == "Bn01"
    assert rows(empty, "select count(*) from sentences") == [(10,)]
    query = "select distinct word, left(code, 4) from added_entries where status = 'accepted'"
    assert rows(empty, query) == [("组屋", "Bn01")]
    assert rows(empty, "select judge from current_decisions") == [("editor",)]


def test_format_14_keeps_its_links_content_and_dictionaries(empty):
    empty.path.write_bytes(gzip.decompress((RELEASED / "format-14.duckdb.gz").read_bytes()))
    empty.build()
    assert empty.equivalents(["老挝", "悉尼"])["word"].to_list() == ["老挝", "寮国", "悉尼", "雪梨"]
    assert rows(empty, "select definition from entry_contents") == [("a flat",)]
    assert empty.redo() == ["德士"]


def test_format_6_keeps_its_imports_and_undone_decisions(empty):
    empty.path.write_bytes(gzip.decompress((RELEASED / "format-6.duckdb.gz").read_bytes()))
    with duckdb.connect(empty.path) as db:
        db.execute(
            """create view theirs as select 1;
            insert into decisions values (2, 'SG', '德士', '德士', ['Bo21'], 'two', '2040-01-01', false),
                (3, 'SG', '巴士', '巴士', [], 'two', '2040-01-01', false),
                (4, 'SG', '组屋', '组屋', ['Bo21'], 'two', '2040-01-02', true)"""
        )
    assert rows(empty, "select batch_id, kind, word, is_undone from edits order by edit_id") == [
        (1, "accept", "组屋", False),
        (2, "accept", "德士", False),
        (2, "reject", "巴士", False),
        (3, "accept", "组屋", True),
    ]
    assert empty.undo() == ["巴士", "德士"]
    assert [empty.redo(), empty.redo()] == [["巴士", "德士"], ["组屋"]]
    assert rows(empty, "from theirs") == [(1,)]


def test_views_are_applied_again_when_their_files_change(pocket, later_schema):
    for number in (1, 2):
        write(later_schema / "views/9_new.sql", f"create or replace view newest as select {number}")
        assert rows(pocket, "from newest") == [(number,)]


def test_every_view_that_shows_a_word_has_its_spelling(pocket):
    query = """select table_name from duckdb_columns()
        where table_name in (select view_name from duckdb_views())
        group by all having bool_or(column_name in ('word', 'verb')) > bool_or(column_name = 'spelling')"""
    assert rows(pocket, query) == []


def test_the_file_is_in_the_format_of_duckdb_1(pocket):
    assert int.from_bytes(pocket.path.read_bytes()[12:20], "little") == 64


def test_every_table_view_public_column_and_macro_has_a_comment(pocket):
    query = """
        select table_name from duckdb_tables() where comment is null
        union all select view_name from duckdb_views() where not internal and comment is null
        union all select function_name from duckdb_functions() where not internal and comment is null
        union all select column_name from duckdb_columns() where not internal and comment is null
            and table_name in (select view_name from duckdb_views())
    """
    assert rows(pocket, query) == []


@pytest.mark.parametrize(
    "query",
    [
        "delete from corpora",
        "select 1; drop table corpora",
        "copy corpora to 'lexicon.duckdb'",
        "explain analyze copy corpora to 'stolen.csv'",
        "attach 'other.duckdb'",
        "install httpfs",
    ],
)
def test_sql_changes_nothing(pocket, tmp_path, query):
    before = pocket.path.read_bytes()
    with pytest.raises(PylexError, match=re.compile("only read|disabled")):
        pocket.sql(query)
    assert pocket.path.read_bytes() == before
    assert [path.name for path in tmp_path.iterdir()] == ["lexicon.duckdb"]
