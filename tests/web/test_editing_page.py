from playwright.sync_api import expect


def test_an_edit_is_in_the_lexicon_when_the_page_hears_of_it(workbench):
    page = workbench.open()
    expect(page.locator("h1")).to_be_visible()
    page.evaluate("pylex.api.post('edit', {action: 'accept', word: '组屋', code: 'Bn01', region: 'SG'})")
    assert workbench.lexicon.sql_rows("select word, judge from edits")[1] == [("组屋", "tester")]
