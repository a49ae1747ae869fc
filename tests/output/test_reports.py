"""The start page and the two reports, as a reader meets them."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from pylex import Lexicon
from pylex.database.connection import Database
from pylex.evaluation import gold
from pylex.output import pages
from pylex.text import script

REPORTS = ["index.html", "placement.html", "verbs.html"]
A4_TEXT_WIDTH = 718  # in pixels, within margins of 1 cm
# Scores that only treebanks, several judges or a gold list of equivalents bring.
RARE_SCORES = """
insert or replace into results values
    ('agreement', 'gold-head', 'kappa', 0.57, null, null, 41),
    ('equivalents', 'mainland', 'top-1', 0.62, 0.51, 0.72, 83),
    ('frames', 'raw-text-filtered', 'type-precision', 0.71, 0.66, 0.76, 300),
    ('frames', 'raw-text', 'exact-frame', 0.64, 0.61, 0.67, 900),
    ('verb-senses', 'lexicon', 'pseudo-verbs-in-both', 0.5, null, null, 100),
    ('verb-senses', 'shuffled', 'pseudo-verbs-in-both', 0.01, -1.2e-17, 0.02, 100)
"""


def write_reports(db: Database, folder):
    pages.index(db, folder / "index.html")
    pages.placement_report(db, folder / "placement.html")
    pages.verb_report(db, gold.load(db, "gold_verbs"), folder / "verbs.html")


@pytest.fixture(scope="module")
def full(built, tmp_path_factory):
    """The reports of the built lexicon, with every optional section."""
    folder = tmp_path_factory.mktemp("reports")
    with Lexicon(shutil.copy(built.path, folder))._writing() as db:
        db.value(RARE_SCORES)
        db.value("update corpora set name = 'peoples-daily' where region = 'CN'")
        db.value("update corpora set name = 'hkcancor' where region = 'HK'")
        write_reports(db, folder)
    return folder


@pytest.fixture
def page(chromium):
    with chromium.new_page(viewport={"width": 375, "height": 700}, offline=True) as page:
        yield page


def table(page, title):
    return page.get_by_role("table", name=title)


def numbers(cells):
    return [int(text.replace(",", "")) for text in cells.all_inner_texts()]


@pytest.mark.parametrize("name", REPORTS)
def test_a_newcomer_finds_terms_contents_genres_and_tables_in_order(page, full, name):
    page.goto((full / name).as_uri())
    assert {"Cilin", "Subclass"} <= set(page.locator("dt").all_inner_texts())
    expect(page.locator(".caution")).to_contain_text("speech with a newspaper")
    links = page.locator(".contents a").all()
    assert len(links) > 2
    for link in links:
        assert page.locator(link.get_attribute("href")).inner_text() == link.inner_text()
    for kind in ("Table", "Figure"):
        found = re.findall(rf"^{kind} (\d+)\.", page.inner_text("main"), re.MULTILINE)
        assert list(map(int, found)) == list(range(1, len(found) + 1))


@pytest.mark.parametrize("name", REPORTS)
def test_print_is_light_keeps_its_colours_and_cuts_no_table(page, full, name):
    page.set_viewport_size({"width": A4_TEXT_WIDTH, "height": 1000})
    page.emulate_media(media="print", color_scheme="dark")
    page.goto((full / name).as_uri())
    expect(page.locator("body")).to_have_css("color", "rgb(31, 37, 40)")
    expect(page.locator("main")).to_have_css("print-color-adjust", "exact")
    overhangs = "all => all.map(table => table.offsetWidth - table.parentElement.offsetWidth)"
    assert max(page.locator("table").evaluate_all(overhangs)) <= 1
    assert page.locator("table:visible").count() == page.locator("table").count()


@pytest.mark.parametrize("name", REPORTS)
def test_row_names_stay_in_sight_on_a_phone(page, full, name):
    page.goto((full / name).as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.locator(".scroll").evaluate_all("all => all.forEach(box => box.scrollLeft = 1000)")
    lefts = page.locator("tbody th").evaluate_all("all => all.map(th => th.getBoundingClientRect().left)")
    assert min(lefts) >= 0


def test_the_start_page_repeats_the_reports_headline(page, full):
    page.goto((full / "placement.html").as_uri())
    headline = page.inner_text(".finding")
    assert "95% interval" in headline
    page.goto((full / "index.html").as_uri())
    expect(page.locator(".cards")).to_contain_text(headline)


def test_sections_for_treebanks_judges_and_equivalents(page, full):
    page.goto((full / "placement.html").as_uri())
    expect(page.locator("tr", has_text="Kappa between the gold's judges")).to_contain_text("0.57")
    expect(page.locator("tr", has_text="equivalent ranked first")).to_contain_text("0.62 0.51–0.72")
    page.goto((full / "verbs.html").as_uri())
    expect(table(page, "treebank").locator("tr").last).to_contain_text("0.71 0.66–0.76")
    expect(table(page, "single uses").locator("tr", has_text="Raw text")).to_contain_text("0.64")
    # Wilson's interval for 50 of 100 is 0.404 to 0.596.
    expect(page.locator(".finding")).to_contain_text("50% (95% interval 40%–60%)")
    assert "-0.00" not in page.inner_text("main")


def test_hong_kongs_words_are_in_its_own_script(page, full):
    page.goto((full / "placement.html").as_uri())
    rows = table(page, "rank changes").locator("tr", has_text="HK")
    words = "".join(rows.locator("th [lang=zh-Hant-HK]").all_inner_texts())
    assert script.traditional(words) == words != script.fold(words)


def test_too_little_text_is_said_and_not_scored(page, pocket_original):
    for name, said in zip(
        REPORTS, ["too little text", "too little text", "too few frequent verbs"], strict=True
    ):
        page.goto((pocket_original.path.parent / "output" / name).as_uri())
        expect(page.locator("main")).to_contain_text(said)
        assert page.locator(".caution, svg polyline").count() == 0


def test_without_a_corpus_the_start_page_counts_each_new_word_once(page, ready):
    page.goto((ready.path.parent / "output/index.html").as_uri())
    expect(page.locator("main")).to_contain_text("This lexicon has no corpus")
    expect(page.locator(".finding")).to_contain_text("model-labelled")
    *rows, total = numbers(table(page, "lacks").locator("tbody td:last-child"))
    entries = ready.sql("select distinct word, status from thesaurus_entries").rows()
    new = {word for word, _ in entries} - {word for word, status in entries if status == "original"}
    assert sum(rows) == total == numbers(page.locator(".finding strong"))[0] == len(new)


def test_the_main_scores_are_few_and_rounded(built):
    with built._reading() as db:
        scores = db.frame("evaluation/main_scores")
    assert 5 < len(scores) <= 25
    assert all(0 <= low == round(low, 3) for low in scores["low"].drop_nulls())
