import duckdb
import pytest
from playwright.sync_api import expect
from support import rows

# Region, word, best head and its probability. The least sure comes first in the queue.
WAITING = [("SG", "组屋", "Bn01", 0.3), ("CN", "郊区", "Bn01", 0.5), ("SG", "费用", "He03", 0.7)]


@pytest.fixture
def pocket(pocket):
    """With a known queue, since ten sentences are too few to find one in."""
    with duckdb.connect(pocket.path) as db:
        db.execute("delete from key_words; delete from rankings; delete from proposals")
        for region, word, head, score in WAITING:
            db.execute(
                "insert into key_words by name select ? as region, ? as word, 9 as sentences, "
                "9 as keyness, 1 as rank, false as is_shared",
                [region, word],
            )
            ranked = [("head", 1, head, score), ("head", 2, "Bo21", 0.1), ("group", 1, f"{head}A01=", 0.5)]
            db.executemany(
                "insert into rankings (region, word, method, level, rank, code, score) "
                "values (?, ?, 'hybrid', ?, ?, ?, ?)",
                [(region, word, *one) for one in ranked],
            )
        db.execute(
            "insert into word_pairs (region, word, other_region, other_word, rank, score) "
            "values ('SG', '组屋', 'CN', '住房', 1, 0.6)"
        )
    return pocket


def decided(workbench):
    return dict(rows(workbench.lexicon, "select word, codes from current_decisions"))


def press(page, key, *, on, says=None):
    expect(page.locator("#queue-word")).to_have_text(on)
    page.keyboard.press(key)
    if says:
        expect(page.locator("#queue-status")).to_have_text(says)


def test_reviewed_words_leave_the_queue_and_show_on_their_pages(workbench):
    page = workbench.open("view=queue")
    expect(page.locator("#queue-groups")).to_contain_text("房屋 住房 房子")
    press(page, "q", on="组屋", says="Saved: 组屋 → Bn01A01=")
    assert decided(workbench) == {"组屋": ["Bn01A01="]}
    press(page, "x", on="郊区")
    press(page, "2", on="费用", says="Saved: 费用 → Bo21")
    assert decided(workbench) == {"组屋": ["Bn01A01="], "郊区": [], "费用": ["Bo21"]}
    expect(page.locator("#queue-empty")).to_have_text("No word is waiting.")
    page.evaluate("location.hash = 'word=费用'")
    expect(page.locator("#view")).to_contain_text("Bo21B01@")
    page.go_back()
    expect(page.locator("#queue-left")).to_have_text("Waiting: 0")


def test_undo_takes_back_skips_and_decisions(workbench):
    page = workbench.open("view=queue")
    press(page, "a", on="组屋", says="Saved: 组屋 → Bn01 = 住房")
    assert rows(workbench.lexicon, "select word from concept_words order by word") == [("住房",), ("组屋",)]
    press(page, "n", on="郊区")
    press(page, "u", on="费用")
    press(page, "u", on="郊区", says="Undone: 组屋 → Bn01 = 住房")
    assert decided(workbench) == {}
    assert rows(workbench.lexicon, "from concept_words") == []
    press(page, "n", on="组屋")
    expect(page.locator("#queue-word")).to_have_text("郊区")
    page.reload()
    expect(page.locator("#queue-word")).to_have_text("郊区")


def test_typing_decides_nothing_and_the_search_finds_any_category(workbench):
    page = workbench.open("view=queue")
    expect(page.locator("#queue-word")).to_have_text("组屋")
    page.dispatch_event("body", "keydown", {"key": "x", "isComposing": True})
    page.keyboard.press("f")
    page.keyboard.type("x1n")
    page.evaluate("pylex.reload()")
    expect(page.locator("#queue-find")).to_be_focused()
    expect(page.locator("#queue-find")).to_have_value("x1n")
    page.fill("#queue-find", "He03")
    page.dispatch_event("#queue-find", "keydown", {"key": "Enter", "isComposing": True})
    page.fill("#queue-find", "农夫")
    expect(page.locator("#queue-found")).to_contain_text("Ae02A01=")
    press(page, "Enter", on="组屋")
    expect(page.locator("#queue-status")).to_contain_text("Saved")
    [(word, [code])] = decided(workbench).items()
    assert (word, code[:4]) == ("组屋", "Ae02")


def test_filters_are_in_the_address(workbench):
    page = workbench.open("view=queue&region=SG&min=40&lang=zh-Hant")
    expect(page.locator("#queue-word")).to_have_text("费用")
    page.fill("[name=head]", "Bn")
    page.keyboard.press("Enter")
    expect(page.locator("#queue-empty")).to_have_text("沒有符合篩選條件的待審詞。")
    assert "head=Bn" in page.url
    page.go_back()
    expect(page.locator("#queue-word")).to_have_text("费用")


def test_a_decision_settles_a_disagreement(workbench):
    workbench.lexicon.reject("组屋", region="SG", judge="ann")
    workbench.lexicon.accept("组屋", "Bo21", region="SG", judge="bo")
    page = workbench.open("view=queue&disagreements=1")
    expect(page.locator("#queue-decisions b")).to_have_text(["ann: rejected", "bo: Bo21"])
    press(page, "j", on="组屋", says="Saved: 组屋 → rejected")
    assert decided(workbench) == {"组屋": []}
    page.reload()
    expect(page.locator("#queue-empty")).to_have_text("No disagreement is open.")


def test_the_page_says_saved_only_once_it_is(workbench):
    page = workbench.open("view=queue")
    expect(page.locator("#queue-word")).to_have_text("组屋")
    with workbench.busy():
        press(page, "1", on="组屋", says="Saving (1)…")
        expect(page.locator("#queue-word")).to_have_text("郊区")
    expect(page.locator("#queue-status")).to_have_text("Saved: 组屋 → Bn01")
    page.route("**/api/edit", lambda route: route.fulfill(status=400, json={"error": "refused"}))
    press(page, "1", on="郊区", says="郊区: refused")
    expect(page.locator("#queue-word")).to_have_text("郊区")


def test_bad_requests_get_a_message(client):
    assert "whole number" in client.get("/api/queue?min=much").json["error"]
    assert "as text" in client.post("/api/queue/equivalent", json={"word": 3}).json["error"]
