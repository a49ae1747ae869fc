import shutil

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright
from support import POCKET_THESAURUS, TEXT, daily, untagged, write

from pylex import Lexicon
from pylex.text import script

pytest_plugins = ["completeness"]

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.register_profile("long", deadline=None, max_examples=5000, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Three regions made of People's Daily text with planted regional words, on all of Cilin. Read only."""
    folder = tmp_path_factory.mktemp("built")
    lexicon = Lexicon(folder / "lexicon.duckdb")
    lines = daily()[:12_000]
    hong_kong = script.traditional(untagged(lines[2::3], {"质量": "质素", "汽车": "私家车", "农民": "农友"}))
    singapore = untagged(lines[1::3], {"住房": "组屋", "职工": "客工"})
    lexicon.add(write(folder / "daily.txt", "\n".join(lines[::3])), region="CN")
    lexicon.add(write(folder / "straits.txt", singapore), region="SG")
    lexicon.add(write(folder / "harbour.txt", hong_kong), region="HK")
    lexicon.dictionary_remove("core")  # which knows the planted words
    lexicon.build(out=folder / "output")
    return lexicon


@pytest.fixture(scope="session")
def output(built):
    return built.path.parent / "output"


@pytest.fixture(scope="session")
def ready(tmp_path_factory):
    """What `pylex build` makes without a corpus. Read only."""
    folder = tmp_path_factory.mktemp("ready")
    lexicon = Lexicon(folder / "lexicon.duckdb")
    lexicon.build(out=folder / "output")
    return lexicon


@pytest.fixture
def copy(built, tmp_path):
    """The built lexicon, to change."""
    return Lexicon(shutil.copy(built.path, tmp_path))


@pytest.fixture
def empty(tmp_path):
    return Lexicon(tmp_path / "lexicon.duckdb")


@pytest.fixture(scope="session")
def pocket_original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pocket")
    lexicon = Lexicon(folder / "lexicon.duckdb")
    lexicon.add(write(folder / "mainland.txt", TEXT), region="CN")
    lexicon.add(write(folder / "straits.txt", TEXT.replace("住房", "组屋")), region="SG")
    for name in ("core", "cedict", "opencc"):
        lexicon.dictionary_remove(name)
    lexicon.build(thesaurus=write(folder / "pocket.txt", POCKET_THESAURUS), out=folder / "output")
    return lexicon


@pytest.fixture
def pocket(pocket_original, tmp_path):
    """Ten sentences and a thesaurus of fourteen lines, built without dictionaries, to change."""
    return Lexicon(shutil.copy(pocket_original.path, tmp_path))


@pytest.fixture(scope="module")
def chromium():
    """For one module at a time, since Playwright keeps an event loop running in the thread."""
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYLEX_DB", raising=False)
