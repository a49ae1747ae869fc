import pytest
from playwright.sync_api import expect

from pylex.lexicon import EXPORTS


def test_every_export_can_be_downloaded(client, pocket, tmp_path):
    files = client.get("/api/downloads").json["files"]
    assert {file["kind"] for file in files} == set(EXPORTS)
    for file in files:
        pocket.export(file["kind"], tmp_path / file["name"])
        assert client.get(f"/api/downloads/{file['name']}").data == (tmp_path / file["name"]).read_bytes()


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("lexicon.duckdb", "must be one of"),
        ("cilin.txt?min_confidence=high", "from 0 to 1"),
        ("cilin.txt?concepts_only=1", "For concepts only"),
    ],
)
def test_a_wrong_download_is_refused(client, address, message):
    response = client.get(f"/api/downloads/{address}")
    assert response.status_code == 400 and message in response.json["error"]


def test_the_options_shape_the_file_and_say_whether_it_may_be_published(workbench):
    workbench.lexicon.link(["CN:住房", "SG:组屋"], head="Bn01", judge="editor")
    workbench.page.set_viewport_size({"width": 360, "height": 700})
    page = workbench.open("view=downloads")

    def download():
        with page.expect_download() as started:
            page.get_by_role("button", name="Download").click()
        return started.value.suggested_filename, started.value.path().read_text(encoding="utf-8")

    expect(page.locator("#terms")).to_contain_text("For your own use")
    page.get_by_label("Concepts only").check()
    page.reload()
    expect(page.locator("#terms")).to_contain_text("May be published")
    name, text = download()
    assert name == "synonyms.txt" and "组屋" in text and "轿车" not in text

    page.get_by_label("cilin.txt").check()
    expect(page.get_by_label("Concepts only")).to_be_disabled()
    expect(page.locator("#terms")).to_contain_text("For your own use")
    page.locator("#downloads").get_by_label("Traditional").check()
    page.get_by_label("the thesaurus's own").check()
    name, text = download()
    assert name == "cilin.txt" and "Bo21A01= 汽車 轎車" in text and "組屋" not in text
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    workbench.open("view=downloads&lang=zh-Hant")
    expect(page.locator("#terms")).to_contain_text("僅供自用")
