"""A command that is cut short loses nothing, and running it again gives what an unbroken run gives."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import TEXT, rows, views, write

from pylex import Lexicon
from pylex.database import migrations

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

# Runs the command line, and brings about a fault at its nth statement. Prints how many it ran.
PROGRAM = """
import os, resource, signal, sys
from pathlib import Path
import duckdb
from pylex.cli import main
from pylex.database import migrations

fault, nth, migrations.SCHEMA = sys.argv.pop(1), int(sys.argv.pop(1)), Path(sys.argv.pop(1))
count = 0

def counted(method):
    def run(*arguments, **settings):
        global count
        count += 1
        if count == nth and fault == "full disk":
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        elif count == nth:
            os.kill(os.getpid(), getattr(signal, fault))
        return method(*arguments, **settings)
    return run

for name in ("execute", "commit"):
    setattr(duckdb.DuckDBPyConnection, name, counted(getattr(duckdb.DuckDBPyConnection, name)))
os._exit = lambda _: print(count)
main()
"""
COMMANDS = {
    "add": ["add", "more.txt", "--region", "TW"],
    "build": ["build", "--full"],
    "import": ["review", "import", "sheet.csv"],
    "migration": ["build", "--counts-only"],
}
SIZES = "select (select count(*) from sentences), (select count(*) from edit_log), count(*) from corpora"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_fault_at_any_point(pocket, tmp_path, monkeypatch, name):
    write(tmp_path / "more.txt", TEXT.replace("出租车", "計程車"))
    write(tmp_path / "sheet.csv", "region,word,decision\nSG,德士,Bo21\nSG,巴士,Bo21\n")
    pocket.accept("组屋", "Bn01", region="SG")
    pocket.build()
    before = rows(pocket, SIZES)
    schema = Path(shutil.copytree(migrations.SCHEMA, tmp_path / "schema"))
    if name == "migration":
        write(schema / "900_copy.sql", "create view texts as select text from sentences; delete from stages")
    monkeypatch.setattr(migrations, "SCHEMA", schema)

    def run(lexicon, fault, nth):
        arguments = [
            sys.executable,
            "-c",
            PROGRAM,
            fault,
            str(nth),
            schema,
            *COMMANDS[name],
            "--db",
            lexicon.path,
        ]
        return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False)

    whole = Lexicon(shutil.copy(pocket.path, "whole.duckdb"))
    statements = int(run(whole, "none", 0).stdout)
    after = rows(whole, SIZES)
    whole.build()
    expected = views(whole)

    points = int(os.environ.get("PYLEX_FAULT_POINTS", 3))
    for number in range(points):
        fault = ["SIGKILL", "SIGINT", "full disk"][number % 3]
        lexicon = Lexicon(shutil.copy(pocket.path, f"{number}.duckdb"))
        result = run(lexicon, fault, max(1, statements - number * statements // points))
        assert "Traceback" not in result.stderr
        assert fault != "SIGKILL" or result.returncode == -signal.SIGKILL
        assert rows(lexicon, SIZES) in (before, after)
        if name == "add":
            lexicon.add("more.txt", region="TW")
        elif name == "import":
            lexicon.review_import("sheet.csv")
        lexicon.build()
        assert views(lexicon) == expected
