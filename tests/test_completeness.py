import os
import subprocess
import sys
from pathlib import Path

import completeness
import pytest
from support import write

PASSING = "def test_sum():\n    assert 1 + 1 == 2\n"
SKIPPING = {
    "test_marked.py": f"import pytest\n@pytest.mark.skip\n{PASSING}",
    "test_inside.py": "import pytest\ndef test_it():\n    pytest.skip('needs a program')\n",
    "test_module.py": f"import pytest\npytest.importorskip('no_such_module')\n{PASSING}",
}


def run(files, *arguments, ci=""):
    """Run pytest with the plugin on a suite of these files and one that passes."""
    write(Path("pytest.ini"), "[pytest]\ntestpaths = tests\n")
    for name, text in ({"test_fine.py": PASSING} | files).items():
        (path := Path("tests", name)).parent.mkdir(parents=True, exist_ok=True)
        write(path, text)
    settings = {"CI": ci, "PYTHONPATH": str(Path(__file__).parent), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    program = [sys.executable, "-m", "pytest", "-p", "completeness", "-p", "xdist.plugin", *arguments]
    return subprocess.run(program, env=os.environ | settings, capture_output=True, text=True, check=False)


def test_this_suite_runs_under_the_plugin(pytestconfig):
    assert pytestconfig.pluginmanager.is_registered(completeness)


@pytest.mark.parametrize("workers", ["0", "1"])
def test_a_file_that_is_not_collected_fails_the_run(workers):
    missed = {"build/test_a.py": PASSING, ".old/test_b.py": PASSING, "tests_c.py": PASSING, "test_d.py": ""}
    result = run(missed | {"helper.py": "def add(): ...\n"}, "-n", workers)
    assert result.returncode == 1 and "4 failed, 1 passed" in result.stdout
    assert all(f"no test of tests/{name} was collected" in result.stdout for name in missed)


@pytest.mark.parametrize("arguments", [["tests/test_fine.py"], ["-k", "fine"]])
def test_a_part_of_the_suite_can_still_be_chosen(arguments):
    assert run({"test_other.py": PASSING}, *arguments).returncode == 0


@pytest.mark.parametrize("name", SKIPPING)
def test_a_skip_fails_in_ci(name):
    result = run({name: SKIPPING[name]}, ci="true")
    assert result.returncode != 0 and "CI runs every test" in result.stdout


def test_a_skip_is_allowed_elsewhere():
    result = run(SKIPPING)
    assert result.returncode == 0 and "1 passed, 3 skipped" in result.stdout
