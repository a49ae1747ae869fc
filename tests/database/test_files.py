import gzip
import re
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
    (folder := tmp_path / "schema").mkdir()
    for file in migrations.SCHEMA.iterdir():
        (folder / file.name).write_bytes(file.read_bytes())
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
    empty.build(full=True)
    assert rows(empty, "select count(*) from sentences") == [(10,)]
    assert rows(empty, "select word, code, status from added_entries") == [("组屋", "Bn01B01@", "accepted")]
    assert rows(empty, "select judge from current_decisions") == [("editor",)]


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
