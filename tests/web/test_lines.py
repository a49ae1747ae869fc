"""The concordance and the comparison, in a browser."""

import shutil
from math import log2

import duckdb
import pytest
from playwright.sync_api import expect
from support import write

from pylex import Lexicon

MARKUP = "<img src=x onerror=alert(1)>"
NUMBERS = range(10, 70)
# Two senses in place of the one that so little text gives.
SENSES = """
    delete from sense_counts;
    insert into cluster_profiles (run, cluster, verbs, frames, fillers)
    values ('build', 91, ['采购'], [], []), ('build', 92, ['收买'], [], []), ('cluster', 91, ['跑'], [], []);
    insert into senses (verb, cluster, share, frames, fillers, sentence_ids)
    values ('购买', 91, 0.26, [], [], []), ('购买', 92, 0.74, [], [], []);
    insert into sense_counts (verb, region, cluster, frequency)
    values ('购买', 'HK', 91, 15), ('购买', 'HK', 92, 45), ('购买', 'CN', 91, 1);
"""


@pytest.fixture(scope="module")
def with_hong_kong(pocket_original, tmp_path_factory):
    """Hong Kong has 購買 sixty times, between numbers that fall on the right as they rise on the left."""
    folder = tmp_path_factory.mktemp("lines")
    lexicon = Lexicon(shutil.copy(pocket_original.path, folder))
    lines = [f"{n}/m 工人/n 購買/v {79 - n}/m 輛/q 汽車/n 。/w" for n in NUMBERS]
    lexicon.add(write(folder / "harbour.txt", "\n".join(lines)), region="HK")
    lexicon.add(
        write(folder / "odd.txt", f"这里的苹果写着{MARKUP}很奇怪。"), region="MO", input_format="text,raw"
    )
    lexicon.link(["CN:住房", "SG:组屋"], head="Bn01", gloss="public housing", judge="editor")
    lexicon.build(out=folder / "output")
    with duckdb.connect(lexicon.path) as db:
        db.execute(SENSES)
    return lexicon


@pytest.fixture
def pocket(with_hong_kong):
    """What `workbench` and `client` serve here. No test changes it."""
    return with_hong_kong


def cells(page, section):
    rows = page.locator(f"#compared-{section} tbody tr")
    rows.first.wait_for()
    return [row.locator("th, td").all_text_contents() for row in rows.all()]


def test_a_words_page_leads_to_its_lines_whose_state_is_in_the_address(workbench):
    page = workbench.open("word=购买")
    page.get_by_role("link", name="All its uses in the text").click()
    form, after = page.locator("form.asking"), page.locator(".kwic .after")
    expect(page.get_by_text("Lines 1–50 of 62.")).to_be_visible()
    form.locator("[name=region]").select_option("HK")
    expect(page.get_by_text("Lines 1–50 of 60.")).to_be_visible()
    form.locator("[name=sort]").select_option("right")
    expect(after).to_have_text([f"{n}輛汽車。" for n in NUMBERS[:50]])
    page.get_by_role("link", name="Next").click()
    last_page = [f"{n}輛汽車。" for n in NUMBERS[50:]]
    expect(after).to_have_text(last_page)
    page.reload()
    expect(after).to_have_text(last_page)
    expect(form.locator("[name=sort]")).to_have_value("right")
    page.go_back()
    expect(page.get_by_text("Lines 1–50 of 60.")).to_be_visible()
    page.locator(".kwic summary").first.click()
    expect(page.locator(".kwic[open] p").first).to_have_text("69工人購買10輛汽車。")
    expect(page.locator(".kwic[open] cite")).to_have_text("HK, harbour, harbour.txt:60")


def test_an_empty_concordance_says_why(workbench):
    page = workbench.open("view=concordance&word=购买&frame=NP+BAP+V")
    expect(page.locator("[name=frame]")).to_have_value("NP BAP V")
    page.get_by_role("link", name="Show all its uses").click()
    expect(page.locator(".kwic")).to_have_count(50)
    page.locator("form.asking [name=word]").fill("飞机")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your corpora do not have 飞机.")).to_be_visible()
    workbench.open("view=concordance&word=购买&sort=up")
    expect(page.locator("#view [role=alert]")).to_contain_text("left, right")


def test_a_page_out_of_range_is_the_nearest(client):
    for asked, page, lines in [("9", 2, 12), ("-1", 1, 50), ("x", 1, 50)]:
        found = client.get("/api/concordance", query_string={"word": "购买", "page": asked}).json
        assert (found["page"], len(found["lines"])) == (page, lines)


def test_corpus_text_stays_text_on_a_phone_in_each_language(workbench):
    workbench.page.set_viewport_size({"width": 360, "height": 700})
    for address, title in [
        ("view=concordance&word=苹果&region=MO&lang=zh-Hans", "语境索引"),
        ("view=compare&a=苹果&a_in=MO&b=购买&lang=zh-Hant", "對比"),
    ]:
        page = workbench.open(address)
        expect(page.locator("#view h1")).to_contain_text(title)
        page.locator(".kwic summary").first.click()
        expect(page.locator(".kwic[open] p").first).to_contain_text(MARKUP)
        assert page.locator("#view img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_one_word_is_compared_in_the_two_regions_that_use_it_most(workbench):
    page = workbench.open("word=购买")
    page.get_by_role("link", name="Compare with another word or region").click()
    expect(page.locator("#view .finding")).to_have_text("購買HK / 购买CN")
    # Each of Hong Kong's sixty uses has its only 汽車. The Mainland has 购买 once and 汽车 twice.
    assert ["汽車", "14.0 (60)", f"{14 + log2(2 / 3):.1f} (1)"] in cells(page, "collocates")
    assert cells(page, "frames") == [["NP V NP", "100% (60)", "100% (1)"]]
    assert cells(page, "senses") == [["采购", "25% (15)", "100% (1)"], ["收买", "75% (45)", "–"]]
    page.get_by_role("link", name="100% (1)").click()
    expect(page.locator(".kwic .after")).to_have_text(["汽车以后，收入提高了。"])
    expect(page.locator("[name=frame]")).to_have_value("NP V NP")


def test_two_words_are_compared(workbench):
    page = workbench.open("view=compare")
    page.locator("[name=a]").fill("住房")
    page.locator("[name=b]").fill("組屋")
    page.keyboard.press("Enter")
    expect(page.locator("#view .finding")).to_have_text("住房CN / 组屋SG")
    counts = [[cell.split()[-1] for cell in row] for row in cells(page, "frequencies")]
    assert counts == [["CN", "(1)", "–"], ["SG", "–", "(1)"]]
    expect(page.locator("#compared-concepts h3")).to_have_text("public housing")
    expect(page.locator("#compared-concepts dt")).to_have_text(["CN", "SG"])
    expect(page.locator("#compared-lines summary mark")).to_have_text(["住房", "组屋"])


@pytest.mark.parametrize(("query", "message"), [("word=+", "give a word"), ("word=买&other_region=XX", "XX")])
def test_a_wrong_comparison_is_refused(client, query, message):
    response = client.get(f"/api/compare?{query}")
    assert response.status_code == 400 and message in response.json["error"]
