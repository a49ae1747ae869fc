import pytest
from playwright.sync_api import expect
from support import daily, untagged, write

PAGES = ["index.html", "thesaurus.html", "placement.html", "verbs.html"]
MARKUP = "</script><b>"


@pytest.fixture
def page(chromium):
    page = chromium.new_page(viewport={"width": 375, "height": 700}, offline=True)
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
    yield page
    page.close()
    assert problems == []


@pytest.mark.parametrize("name", PAGES)
def test_pages_open_offline_and_fit_a_phone(page, output, pocket_original, name):
    for folder in (output, pocket_original.path.parent / "output"):
        page.goto((folder / name).as_uri())
        expect(page.locator("h1")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_reports_have_charts(page, output):
    page.goto((output / "placement.html").as_uri())
    assert page.locator("svg polyline").count() > 6


def test_search_by_keyboard_in_either_script(page, output):
    page.goto((output / "thesaurus.html").as_uri())
    page.keyboard.type("組屋")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("組屋")
    expect(page.locator("#view .word.proposed", has_text="组屋")).to_contain_text("SG proposed")
    expect(page.locator("#view")).to_contain_text("Nearest words")
    page.keyboard.press("/")
    page.keyboard.type("质素")
    expect(page.locator("#view td span[lang^=zh-Hant]", has_text="質素").first).to_be_visible()


def test_the_tree_the_filter_and_the_tables(page, output):
    page.goto((output / "thesaurus.html").as_uri())
    for label in ("B ", "Bn "):
        page.locator("#tree summary").get_by_text(label).first.click()
    page.locator("#tree a", has_text="Bn01").click()
    expect(page.locator("#view")).to_contain_text("组屋")
    page.select_option("#region", "HK")
    expect(page.locator("#view")).not_to_contain_text("组屋")
    page.locator("#menu").get_by_text("Equivalents").click()
    expect(page.locator("#view tr", has_text="質素").first).to_contain_text("质量")
    page.locator("#menu").get_by_text("Verbs").click()
    expect(page.locator("#view")).to_contain_text("NP V NP")


def test_users_text_stays_text(page, copy, tmp_path):
    text = untagged(daily()[13_000:13_300], {"企业": f"商肆馆{MARKUP}"})
    copy.add(write(tmp_path / "a.txt", text), region="SG", name=MARKUP)
    copy.accept(MARKUP, "Bn01", region="SG")
    copy.build(words=write(tmp_path / "own.txt", "商肆馆"))
    for address in ("index.html", "thesaurus.html#word=商肆馆", "thesaurus.html#code=Bn01"):
        page.goto(f"{tmp_path.as_uri()}/output/{address}")
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator("main b").count() == 0
