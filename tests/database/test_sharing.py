import csv
import gc
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import duckdb
import pytest
from support import TEXT, command, rows, write
from threadpoolctl import threadpool_info, threadpool_limits

from pylex import BusyError, DatabaseError, Lexicon, PylexError, parallel
from pylex.database import files, sharing
from pylex.reading import sheets
from pylex.reading.text import Source

ADD_ON_SIGNAL = """
import sys, pylex, pylex.corpus.store
print(flush=True)
for folder in sys.stdin:
    try:
        print(pylex.Lexicon(folder.strip() + "/lexicon.duckdb").add(sys.argv[1], region="CN"), flush=True)
    except pylex.PylexError as error:
        print(type(error).__name__, flush=True)
"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(sharing, "PATIENCE", 0.1)


def is_locked(path):
    """Whether another process is kept from writing."""
    code = "import sys, duckdb; duckdb.connect(sys.argv[1])"
    return (
        b"lock" in subprocess.run([sys.executable, "-c", code, path], capture_output=True, check=False).stderr
    )


def test_first_adds_at_once_are_stored_or_refused(tmp_path):
    texts = {"a": TEXT, "b": TEXT.replace("住房", "组屋"), "bad": "no Chinese"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with ExitStack() as stack:
        adders = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", ADD_ON_SIGNAL, write(tmp_path / f"{name}.txt", text)], **pipes
                )
            )
            for name, text in texts.items()
        ]
        for adder in adders:
            adder.stdout.readline()
        for attempt in range(4):
            (folder := tmp_path / str(attempt)).mkdir()
            if attempt % 2:
                (folder / "lexicon.duckdb").touch()
                (folder / "lexicon.duckdb.wal").write_text("left by a deleted lexicon")
            for adder in adders[:: 1 if attempt < 2 else -1]:
                print(folder, file=adder.stdin)
            said = {adder.stdout.readline().strip() for adder in adders}
            stored = {
                name for (name,) in rows(Lexicon(folder / "lexicon.duckdb"), "select name from corpora")
            }
            assert stored and stored == said - {"BusyError", "NotTextError"}
            assert [path.name for path in folder.iterdir()] == ["lexicon.duckdb"]


def test_a_failed_first_call_removes_its_file_unless_it_is_in_use(empty):
    with pytest.raises(ZeroDivisionError), files.writing(empty.path, create=True):
        raise ZeroDivisionError
    assert not empty.path.exists()
    with ExitStack() as stack:
        with pytest.raises(ZeroDivisionError), files.writing(empty.path, create=True):
            stack.enter_context(files.reading(empty.path))
            raise ZeroDivisionError
        assert empty.path.exists()


def test_reading_beside_the_callers_own_connection_keeps_its_lock(pocket, impatient):
    with duckdb.connect(pocket.path) as own:
        assert rows(pocket, "select count(*) from corpora") == [(2,)]
        with pytest.raises(BusyError):
            pocket.accept("组屋", "Bn01", region="SG")
        os.link(pocket.path, "link.duckdb")
        with pytest.raises(BusyError):
            Lexicon("link.duckdb").status()
        result = command("accept", "组屋", "Bn01", "--region", "SG")
        assert result.returncode == 1 and "is locked" in result.stderr
        assert own.sql("select count(*) from corpora").fetchall() == [(2,)]


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_lexicon_is_never_opened_as_an_input_or_output(pocket, tmp_path, link):
    (folder := tmp_path / "texts").mkdir()
    for name in ("a.csv", "a.txt", "a.parquet", "a.json"):
        link(pocket.path, folder / name)
    path = folder / "a.csv"
    with ExitStack() as stack:
        with files.writing(pocket.path):
            stack.enter_context(files.reading(pocket.path))  # keeps the file open between the calls
        for call in (
            *(lambda given=given: pocket.add(given, region="HK") for given in [folder, *folder.iterdir()]),
            lambda: pocket.review_import(path),
            lambda: pocket.review_export(path),
            lambda: pocket.build(words=path),
            lambda: pocket.build(thesaurus=path),
            lambda: pocket.evaluate(path),
            lambda: pocket.export("tsv", path),
        ):
            with pytest.raises(PylexError):
                call()
        assert is_locked(pocket.path)
    assert not is_locked(pocket.path)


def test_other_files_are_no_lexicons_and_no_database_is_overwritten(pocket, tmp_path):
    with closing(sqlite3.connect("theirs.db")) as db:
        db.execute("create table t (a)")
    for path in (Path("theirs.db"), write(tmp_path / "a.csv", "a,b\n1,2\n")):
        before = path.read_bytes()
        with pytest.raises(DatabaseError, match="no DuckDB file"):
            Lexicon(path).remove("x")
        assert path.read_bytes() == before
    duckdb.connect("other.duckdb").close()
    Path("cut.duckdb").write_bytes(pocket.path.read_bytes()[:5000])
    for name in ("other.duckdb", "cut.duckdb", "lexicon.duckdb.wal"):
        with pytest.raises(PylexError, match="is a database"):
            pocket.export("tsv", name)


def test_transactions_nest_and_roll_back(pocket):
    with files.writing(pocket.path) as db:
        with pytest.raises(ZeroDivisionError), db.transaction():
            with db.transaction():
                db.store_setting("inner", "1")
            raise ZeroDivisionError
        with pytest.raises(DatabaseError, match="none of it"), db.transaction():
            db.store_setting("outer", "1")
            with pytest.raises(ZeroDivisionError), db.transaction():
                raise ZeroDivisionError
        with db.transaction(), db.transaction():
            db.store_setting("kept", "1")
        assert [db.setting(name) for name in ("inner", "outer", "kept")] == [None, None, "1"]


def test_a_refused_add_stores_nothing_and_leaves_the_file_free(pocket, tmp_path):
    with pytest.raises(PylexError, match="exists") as refusal:
        pocket.add(write(tmp_path / "new.txt", TEXT), region="HK", name="straits")
    assert rows(pocket, "select count(*) from sentences") == [(10,)]
    assert refusal.tb and not is_locked(pocket.path)


def test_a_reader_sees_what_is_committed_and_a_second_writer_is_busy(pocket, impatient):
    query = "select value from settings where name = 'note'"
    with ThreadPoolExecutor(1) as pool, files.writing(pocket.path) as db:
        with db.transaction():
            db.store_setting("note", "1")
            assert pool.submit(rows, pocket, query).result() == []
            assert isinstance(pool.submit(pocket.remove, "straits").exception(), BusyError)
        assert pool.submit(rows, pocket, query).result() == [("1",)]
    with files.reading(pocket.path), pytest.raises(BusyError):
        pocket.remove("straits")


def test_threads_read_during_edits_and_a_build(pocket, monkeypatch):
    monkeypatch.setattr(sharing, "PATIENCE", 120)

    def read():
        while not all(writer.done() for writer in writers):
            assert rows(pocket, "select count(*) from sentences") == [(10,)]
            assert pocket.show("汽车")

    with ThreadPoolExecutor(5) as pool:
        writers = [pool.submit(pocket.accept, "组屋", "Bn01", region=region) for region in ("SG", "CN")]
        writers.append(pool.submit(pocket.build, full=True))
        for job in [pool.submit(read), pool.submit(read), *writers]:
            job.result()
    assert rows(pocket, "select count(*) from current_decisions") == [(2,)]
    assert not is_locked(pocket.path)


def test_sql_changes_nothing_on_a_writers_connection(pocket):
    with files.writing(pocket.path) as db:
        for query in (
            "delete from sentences",
            "explain analyze delete from sentences",
            "explain /* 注 */ (analyze) copy corpora to 'copied.csv'",
            "explain analyze set threads = 1",
            "select '注' from enable_logging()",
            "pivot corpora on region; delete from sentences",
        ):
            with pytest.raises(PylexError, match="only read"):
                pocket.sql(query)
        for query in ("explain analyze from corpora", "pivot corpora on region", "describe corpora"):
            assert rows(pocket, query)
        assert db.value("select current_setting('enable_external_access')") is True
        assert db.value("select count(*) from sentences") == 10


def test_memory_limits_functions_and_stop_belong_to_their_call(pocket):
    limit = "select current_setting('memory_limit')"
    [(unlimited,)] = rows(pocket, limit)

    def same(values):
        return values

    with ExitStack() as stack:
        with files.writing(pocket.path, memory_limit="256MiB") as db:
            reader = stack.enter_context(files.reading(pocket.path))
            assert rows(Lexicon(pocket.path, memory_limit="1MiB"), limit) == [("256.0 MiB",)]
            with db.function(same, ["int"], "int"), reader.function(same, ["int"], "int"):
                assert (db.value("select same(1)"), reader.value("select same(2)")) == (1, 2)
            with pytest.raises(duckdb.Error), db.transaction(), db.function(same, ["int"], "int"):
                db.value("select error('failed')")
            db.stop()
        assert reader.value(limit) == unlimited
        with files.writing(pocket.path) as db, db.function(same, ["int"], "int"):
            assert db.value("select same(3)") == 3


def test_the_last_of_overlapping_calls_restores_the_process():
    def settings():
        return gc.isenabled(), {
            pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"
        }

    with threadpool_limits(2, user_api="blas"), ExitStack() as second:
        before = settings()
        with parallel.computing():
            second.enter_context(parallel.computing())
        assert settings() == (False, {1})
        second.close()
        assert settings() == before


def test_a_long_cell_leaves_the_csv_limit_alone(tmp_path):
    cell = "字" * 200_000
    found = sheets.rows(Source.of(write(tmp_path / "a.csv", f"a,{cell}\nb,c\n"), "utf-8"))
    assert next(found) == (1, ["a", cell])
    assert csv.field_size_limit() == 131_072


def test_the_log_and_spilled_rows_lie_beside_the_file(pocket):
    with files.writing(pocket.path) as db:
        db.store_setting("note", "1")
        assert Path(f"{pocket.path}.wal").exists()
        assert db.value("select current_setting('temp_directory')") == f"{pocket.path}.tmp"
