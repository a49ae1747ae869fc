import re
import shutil

import pytest
from playwright.sync_api import expect

from pylex import Lexicon


@pytest.fixture
def page(chromium):
    page = chromium.new_page(viewport={"width": 375, "height": 700}, offline=True)
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    yield page
    page.close()
    assert problems == []


@pytest.fixture(scope="module")
def folder(pocket_original, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    lexicon = Lexicon(shutil.copy(pocket_original.path, folder))
    lexicon.accept("组屋", "Bn01", region="SG")
    lexicon.accept("账户", "Bn01", region="CN")
    lexicon.edit("组屋", region="SG", definition="it's a \\ flat")
    lexicon.build(out=folder / "output")
    return folder / "output"


def visit(page, folder, address=""):
    page.goto(f"{(folder / 'thesaurus.html').as_uri()}#{address}")
    expect(page.locator("#view > div")).to_be_visible(timeout=30_000)


def test_the_dictionaries_say_who_says_what_on_a_phone(page, ready):
    visit(page, ready.path.parent / "output", "word=計程車")
    expect(page.locator("h1")).to_have_text("計程車")
    expect(page.locator("#usage")).to_contain_text("core (model-labelled)")
    for region, word in [("CN", "出租车"), ("HK", "的士"), ("SG", "德士"), ("TW", "計程車")]:
        expect(page.locator("#usage tbody tr", has_text=region)).to_contain_text(word)
    expect(page.locator(".reading")).to_contain_text("jì chéng chē")
    assert page.locator("#usage").bounding_box()["y"] < 400
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    found = {"顯著": "显著", "甚麼": "什么", "帐单": "账单", "ruǎn jiàn": "软件", "lv4se4": "绿色"}
    for text, word in found.items():
        assert page.evaluate("text => pylex.findWords(text)[0]", text) == word
    assert {"德士", "的士"} <= set(page.evaluate("pylex.findWords('taxi').slice(0, 10)"))
    page.evaluate("pylex.go({word: '土豆'})")
    expect(page.locator(".warning", has_text="peanut")).to_contain_text("False friend")


def test_back_and_forward_restore_search_and_filter(page, folder):
    visit(page, folder, "code=Bn01")
    page.select_option("#region", "CN")
    expect(page.locator(".warning")).to_contain_text("The filters hide")
    page.fill("#search", "帳戶")
    page.locator("#view .found a").first.click()
    expect(page).to_have_title(re.compile("^帳戶"))
    expect(page.locator("#tree [aria-current]")).to_contain_text("Bn01")
    page.go_back()
    expect(page.locator("#search")).to_have_value("帳戶")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Bn01")
    expect(page.locator("#view")).not_to_contain_text("组屋")
    page.go_back()
    expect(page.locator("#region")).to_have_value("")
    expect(page.locator("#view")).to_contain_text("组屋")
    page.go_forward()
    expect(page.locator("#region")).to_have_value("CN")


def test_an_input_method_searches_only_for_what_it_commits(page, folder):
    page.clock.install()
    visit(page, folder)
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "zuwu", "selectionStart": 4, "selectionEnd": 4})
    page.clock.run_for(1000)
    page.evaluate("pylex.render()")
    expect(page.locator("#search")).to_have_value("zuwu")
    assert page.evaluate("pylex.params()") == {}
    keyboard.send("Input.insertText", {"text": "組屋"})
    expect(page.locator("h1")).to_have_text("Search: 組屋")
    page.keyboard.press("Enter")
    expect(page.locator("#view")).to_contain_text("it's a \\ flat")


def test_the_language_follows_the_reader(page, folder):
    visit(page, folder, "word=组屋")
    page.select_option("#lang", "zh-Hant")
    expect(page.locator("#view .word[aria-current]")).to_have_text("组屋SG 已採納")
    page.locator("#menu").get_by_text("各地對應詞").click()
    expect(page.locator("h1")).to_have_text("各地對應詞")


def test_a_chip_keeps_each_region_with_its_own_status(page, folder):
    visit(page, folder)
    rows = [("TW", "proposed", 0.6), ("CN", "accepted", 1), ("CN", "accepted", 1), (None, "proposed", 0.9)]
    text = page.evaluate(
        """rows => pylex.parts.chip(rows.map(([region, status, confidence]) =>
            ({word: "量产", spelling: "量产", region, status, confidence}))).textContent""",
        rows,
    )
    assert text == "量产TW proposed 60%CN acceptedall regions proposed 90%"


@pytest.mark.parametrize("name", ["thesaurus-entries.js", "thesaurus-details.js"])
def test_a_missing_file_is_named_and_can_be_tried_again(page, folder, tmp_path, name):
    partial = shutil.copytree(folder, tmp_path / "partial", ignore=shutil.ignore_patterns(name))
    visit(page, partial, "word=组屋")
    expect(page.locator("#loading")).to_contain_text(f"{name} could not be read")
    shutil.copy(folder / name, partial)
    page.get_by_text("Try again").click()
    expect(page.locator("#usage")).to_contain_text("your corpora")
