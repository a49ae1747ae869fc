import inspect
import re
from pathlib import Path

import duckdb
import pytest
from schema_reference import reference

from pylex import Lexicon
from pylex.cli import cli

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "query",
    re.findall(r"```sql\n(.*?)```", page("docs/cookbook.md"), re.DOTALL),
    ids=lambda query: query[:30],
)
def test_the_cookbook_answers_in_a_plain_client(built, query):
    with duckdb.connect(built.path, read_only=True) as db:
        assert db.sql(query).fetchall()


def test_the_python_example_runs(copy, capsys):
    exec(re.search(r"```python\n(.*?)```", page("docs/python.md"), re.DOTALL)[1])
    assert "'status': 'accepted'" in capsys.readouterr().out


def test_every_command_has_an_example_and_is_in_the_manual():
    manual = "".join(page(f"docs/{name}.md") for name in ("commands", "concepts", "exports"))
    commands = cli.commands | {
        f"{group} {name}": command
        for group in ("review", "dictionary")
        for name, command in cli.commands[group].commands.items()
    }
    for name, command in commands.items():
        assert f"pylex {name}" in command.help and f"pylex {name}" in manual
        options = [parameter.opts[0] for parameter in command.params if parameter.opts[0].startswith("--")]
        assert [option for option in options if option not in manual] == []


def test_every_method_is_in_the_manual():
    for name, method in inspect.getmembers(Lexicon, inspect.isfunction):
        if not name.startswith("_"):
            listed = re.search(rf"`{name}\((.*?)\)`", page("docs/python.md"))[1]
            assert ["self", *re.findall(r"\w+", listed)] == list(inspect.signature(method).parameters)


def test_the_schema_reference_is_current():
    assert page("docs/schema.md") == reference() + "\n"


def test_ci_runs_the_readmes_test_command():
    assert re.search(r".*pytest.*", page("README.md"))[0] in page(".ci/run")
