"""A pytest plugin under which no test goes unrun in silence.

A run of the whole suite fails if a file of tests is not collected. With CI=true, a skipped test fails too.
"""

import os
import re

import pytest

_DEFINES_A_TEST = re.compile(r"^(async def test|def test|class Test)", re.MULTILINE)
_COLLECTED = pytest.StashKey[set]()


def pytest_configure(config):
    config.stash[_COLLECTED] = set()


def pytest_itemcollected(item):
    item.config.stash[_COLLECTED].add(item.path)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(session, config, items):
    if config.args_source != pytest.Config.ArgsSource.TESTPATHS or config.getoption("lf", False):
        return
    for path in sorted(set(_test_files(config)) - config.stash[_COLLECTED]):
        # A failing test, because xdist reports those from its workers, and nothing else as plainly.
        name = path.relative_to(config.rootpath).as_posix()
        items.append(_Uncollected.from_parent(session, name=name, nodeid=f"{name}::is_collected", path=path))


class _Uncollected(pytest.Item):
    def runtest(self):
        pytest.fail(f"no test of {self.name} was collected. Rename the file or its folder.", pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.name


def _test_files(config):
    for folder in config.getini("testpaths"):
        for path in (config.rootpath / folder).rglob("*.py"):
            if path.name.startswith("test_") or _DEFINES_A_TEST.search(path.read_text(encoding="utf-8")):
                yield path


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _unskipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    report = yield
    if not report.passed:  # it is reported as skipped or broken, so it is not missed
        collector.config.stash[_COLLECTED].add(collector.path)
    return _unskipped(report)


def _unskipped(report):
    if report.skipped and os.environ.get("CI", "").lower() in ("true", "1"):
        reason = vars(report).pop("wasxfail") if hasattr(report, "wasxfail") else report.longrepr[2]
        report.outcome, report.longrepr = "failed", f"CI runs every test, but this one was not run. {reason}"
    return report
