import csv
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import TEXT, command, write


def run(*arguments, **settings):
    result = command(*arguments, **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_correction_through_a_sheet_reaches_every_output(copy):
    assert "Bn01" in run("show", "組屋")
    run("review", "export", "queue.csv", "--region", "sg")
    sheet = Path("queue.csv")
    write(sheet, sheet.read_text(encoding="utf-8-sig").replace("SG,组屋,,", "SG,组屋,Bn01A01=,"), "gb18030")
    run("review", "import", "queue.csv", "--judge", "editor")
    run("build")
    found = json.loads(
        run("sql", "select code, status from thesaurus_entries where word = '组屋'", "--format", "json")
    )
    assert found == [{"code": "Bn01A01=", "status": "accepted"}]
    assert '"Bn01A01=","组屋"' in Path("output/thesaurus-entries.js").read_text(encoding="utf-8").replace(
        " ", ""
    )
    for kind in ("cilin", "tsv", "solr", "lmf", "jieba"):
        run("export", kind, kind, "--status", "accepted", "--status", "original")
        assert "组屋" in Path(kind).read_text(encoding="utf-8")
    assert "editor" in run("show", "组屋", "--format", "csv")


def test_rows_in_each_format(built):
    settings = {
        "env": {"PYLEX_DB": str(built.path), "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    }
    arguments = ["classify", "組屋", "--region", "sg", "--top", "2", "--format"]
    table = list(csv.reader(run(*arguments, "csv", **settings).splitlines()))
    assert table[0] == ["word", "rank", "code", "name", "score"] and table[1][:3] == ["组屋", "1", "Bn01"]
    [line] = json.loads(run("concordance", "质素", "--limit", "1", "--format", "json", **settings))
    assert (line["keyword"], line["region"], line["corpus"]) == ("質素", "HK", "harbour")
    assert "NP V NP" in run("show", "解决", "--region", "CN", "--region", "HK", **settings)
    assert "straits" in run("status", **settings)


def test_look_ups_load_no_numerical_library(built):
    program = (
        "import sys; from pylex.cli import cli; cli(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    for arguments in (["show", "解决"], ["concordance", "组屋"], ["sql", "select 1"]):
        printed = subprocess.check_output(
            [sys.executable, "-c", program, *arguments, "--db", built.path], encoding="utf-8"
        )
        assert not {"numpy", "polars", "scipy"} & set(printed.split())


def test_users_text_is_no_query_and_no_formula(pocket, tmp_path):
    attack = "'; drop table corpora; --"
    run("add", write(tmp_path / "a.txt", f"=1+1汽车{attack}。"), "--region", "HK", "--name", attack)
    run("build")
    [_, line] = csv.reader(run("concordance", "汽车", "--corpus", attack, "--format", "csv").splitlines())
    assert line[4:7] == ["'=1+1", "汽车", f"{attack}。"]
    assert "not in the thesaurus" in command("show", attack).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["add", "missing.txt", "--region", "HK"], "missing.txt: no such file"),
        (["add", "a.txt", "--region", "香港"], "no region code"),
        (["add", "a.txt", "--region", "HK", "--encoding", "klingon"], "unknown encoding"),
        (["build", "--memory-limit", "much"], "(?i)memory"),
        (["build", "--out", "a.txt"], "a file is in the way"),
        (["status", "--db", "other.duckdb"], "no lexicon at other.duckdb"),
        (["sql", "from nowhere"], "nowhere"),
        (["classify", "德士", "--region", "MY"], "Its regions are: CN, SG"),
        (["cluster", "--k", "0"], "at least 1"),
        (["undo"], "no such edit"),
    ],
)
def test_errors_are_messages(pocket, tmp_path, arguments, message):
    write(tmp_path / "a.txt", TEXT)
    result = command(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: ") and "Traceback" not in result.stderr
    assert re.search(message, result.stderr)
