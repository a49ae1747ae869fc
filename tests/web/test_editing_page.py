import pytest
from playwright.sync_api import expect

MARKUP = "</script><img src=x onerror=alert(1)><b>粗"
expect.set_options(timeout=20_000)


def filed(lexicon):
    query = "select region, left(code, 4), status from thesaurus_entries where word = '组屋' order by all"
    return lexicon.sql_rows(query)[1]


def press(panel, name):
    panel.get_by_role("button", name=name, exact=True).first.click()


@pytest.fixture
def panel(workbench):
    workbench.lexicon.accept("组屋", "Bo21", region="SG", judge="wei")
    return workbench.open("word=组屋&edit=SG").locator("#editing")


def test_moving_rejecting_and_undoing_survive_a_restart(workbench, panel):
    page, lexicon = workbench.page, workbench.lexicon
    page.get_by_label("Editing as").fill("美玲")
    panel.get_by_label("Move to").fill("Bn01")
    press(panel, "Move here")
    expect(panel.get_by_role("status")).to_have_text("Saved.")
    assert filed(lexicon) == [("SG", "Bn01", "accepted")]
    press(panel, "Reject")
    expect(panel).to_contain_text("Rejected for SG.")
    assert filed(lexicon) == []
    press(panel, "Undo")
    expect(panel).to_contain_text("Bn01")
    expect(panel.locator("s")).to_contain_text("Reject")

    workbench.stop()
    workbench.start(workbench.port)
    page.reload()
    expect(panel.locator("li")).to_contain_text(["undone", "Bn01 美玲", "Bo21 wei"])
    assert filed(lexicon) == [("SG", "Bn01", "accepted")]
    press(panel, "Redo")
    expect(panel).to_contain_text("Rejected for SG.")
    assert lexicon.sql_rows("select distinct judge from edit_log where kind like '%do'")[1] == [("美玲",)]


def test_linking_unlinking_and_a_refusal(workbench, panel):
    other = panel.get_by_label("Another word")
    other.fill("公 屋")
    press(panel, "Link")
    expect(panel.get_by_role("status")).to_contain_text("no spaces")
    expect(other).to_have_value("公 屋")
    other.fill("公屋")
    other.press("Enter")
    expect(other).to_have_value("")
    linked = workbench.lexicon.equivalents_rows("组屋")
    assert [(row["region"], row["word"]) for row in linked] == [("CN", "公屋"), ("SG", "组屋")]
    press(panel, "Unlink 公屋")
    expect(panel.locator(".edit-chip")).to_have_count(0)
    assert workbench.lexicon.equivalents_rows("组屋") == []


def test_a_busy_lexicon_loses_nothing_that_was_typed(workbench, panel, monkeypatch):
    monkeypatch.setattr("pylex.database.sharing.PATIENCE", 0.2)
    page, banner = workbench.page, workbench.page.locator("#busy")
    panel.get_by_text("Definition, pronunciation").click()
    panel.locator("[name=definition]").fill("政府建的住房")
    panel.locator("[name=examples]").fill("住组屋\n买组屋")
    page.wait_for_load_state("networkidle")
    with workbench.busy():
        press(panel, "Save")
        expect(banner).to_contain_text("busy")
        expect(panel.get_by_role("status")).to_have_text("Saving…")
        panel.locator("[name=note]").fill("还没保存")
    expect(panel).to_contain_text("History (4)")
    expect(banner).to_be_hidden()
    expect(panel.locator("[name=note]")).to_be_focused()
    contents = workbench.lexicon.sql_rows("select definition, note, examples from entry_contents")[1]
    assert contents == [("政府建的住房", None, ["住组屋", "买组屋"])]

    page.reload()
    expect(panel.locator("[name=note]")).to_have_value("还没保存")
    panel.locator("[name=examples]").fill("买组屋")
    press(panel, "Save")
    expect(panel).to_contain_text("History (7)")
    assert workbench.lexicon.sql_rows("select note, examples from entry_contents")[1] == [
        ("还没保存", ["买组屋"])
    ]


def test_a_page_that_is_opened_during_a_build_waits_for_it(workbench, monkeypatch):
    monkeypatch.setattr("pylex.database.sharing.PATIENCE", 0.2)
    with workbench.busy():
        page = workbench.open()
        expect(page.locator("body")).to_contain_text("busy")
    expect(page.locator("#view h1")).to_be_visible()
    page.wait_for_load_state("networkidle")
    workbench.lexicon.accept("祖屋", "Bn01", region="SG")
    with workbench.busy():
        page.evaluate("void pylex.reload()")
        expect(page.locator("#busy")).to_be_visible()
    expect(page.locator("#view")).to_contain_text("祖屋")


def test_corpus_text_and_notes_stay_text_in_any_language_on_a_phone(workbench, tmp_path):
    lexicon = workbench.lexicon
    lexicon.edit("组屋", region="SG", definition=MARKUP, note=MARKUP, example=MARKUP, judge=MARKUP)
    lexicon.accept("组屋", "Bn01", region="SG")
    workbench.page.set_viewport_size({"width": 375, "height": 700})
    page = workbench.open("word=组屋&edit=SG&lang=zh-Hant")
    page.get_by_text("修改紀錄（4）").click()
    expect(page.locator("#edit-history li").last).to_contain_text(f"釋義SG {MARKUP} {MARKUP}")
    expect(page.locator("[name=note]")).to_have_value(MARKUP)
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
