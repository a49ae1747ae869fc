"""Each container gives its text and nothing else, and says what it left out."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import docx
import pytest

from pylex.errors import InputError
from pylex.reading.account import Account
from pylex.reading.containers import CONTAINERS, plain
from pylex.reading.corpus_files import CorpusFile
from pylex.reading.text import Source

FAULTS = Path(__file__).parent / "faults"
BY_NAME = {container.name: container for container in CONTAINERS}
NEWS = [
    "市政府今天宣布調整計程車的收費標準。",
    "不少乘客認為新的價格還算合理。",
    "司機希望政府繼續提供燃料補助。",
]


def read(name, path, account=None):
    return list(BY_NAME[name].passages(Source.of(path), account or Account()))


def texts(name, path):
    return [passage.text for passage in read(name, path)]


def recognised(head):
    return next((container.name for container in CONTAINERS if container.recognises(head)), None)


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        return tmp_path / "file"

    return write


def word_file(path, body, prologue=""):
    with (
        zipfile.ZipFile(FAULTS / "notes.docx") as model,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as made,
    ):
        for name in ("[Content_Types].xml", "_rels/.rels"):
            made.writestr(name, model.read(name))
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        made.writestr(
            "word/document.xml",
            f'{prologue}<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>',
        )
    return path


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("wiki_00", "wrapped"),
        ("tei.xml", "xml"),
        ("page.html", "html"),
        ("notes.md", "markdown"),
        ("film.srt", "subtitles"),
        ("talk.cha", "chat"),
        ("posts.vrt", "vertical"),
    ],
)
def test_a_format_is_told_from_its_content(file, name):
    assert recognised((FAULTS / file).read_text(encoding="utf-8")) == name


@pytest.mark.parametrize(
    "head",
    [
        "<紅樓夢>是小說。\n",
        "<amy> 你好\n<bob> 好\n",
        "他**的，真**。\n好。\n",
        "政府\n乘客\n",
        "1\t好\tpos\n2\t壞\tneg\n",
        '{"a": "**好**"}\n{"a": "**壞**"}\n',
        "好吃\tpos\n難吃\tneg\n",
        "1\t他\t_\tPRON\t_\t_\t0\troot\t_\t_\n\n",
    ],
)
def test_other_text_is_no_container(head):
    assert recognised(head) is None


def test_wrapped_documents_keep_their_lines_and_ids():
    assert texts("wrapped", FAULTS / "wiki_00.bz2") == NEWS
    found = read("wrapped", FAULTS / "wiki_00")
    assert [passage.text for passage in found] == ["計程車", NEWS[0], "乘客", NEWS[1], "司機", NEWS[2]]
    assert [(p.line, p.document, p.record) for p in found[1::2]] == [(4, 1, "1"), (10, 2, "2"), (16, 3, "3")]


def test_tei_gives_its_body_and_reports_its_header():
    account = Account()
    assert [(p.line, p.text) for p in read("xml", FAULTS / "tei.xml", account)] == [
        (4, NEWS[0]),
        (6, NEWS[1]),
    ]
    assert account.left_out["headers"].example == "交通消息版權聲明"


def test_the_small_files_give_text_only():
    page, notes = texts("html", FAULTS / "page.html"), texts("markdown", FAULTS / "notes.md")
    assert (len(page), page[0]) == (6, "今天早上我搭計程車去\xa0公司，路上塞車很嚴重。")
    assert (len(notes), notes[2]) == (7, "市政府宣布明年將興建三座新的圖書館，預計花費十億元。 連結")
    assert texts("docx", FAULTS / "notes.docx") == NEWS
    assert [(p.line, p.text) for p in read("subtitles", FAULTS / "film.srt")] == [
        (3, "我們搭計程車回家吧"),
        (7, "司機已經在樓下等了"),
        (11, "車資由我來付"),
    ]
    record = json.loads((FAULTS / "html-in-field.jsonl").read_text(encoding="utf-8").split("\n")[0])
    assert plain(record["content"], Account(), 1) == "市政府今天宣布调整出租车的收费标准。"


def test_list_items_of_like_length_are_not_taken_for_wrapped_lines(write):
    (notes,) = CorpusFile(Source.of(FAULTS / "notes.md")).batches()
    assert notes["line"].to_list() == [1, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]
    (segmented,) = CorpusFile(Source.of(write("- 他 買 了 組屋 。\n- 我 搭 德士 。\n")), "markdown").batches()
    assert segmented["lengths"].to_list() == [[1, 1, 1, 2, 1], [1, 1, 2, 1]]


def test_chat_and_vertical_files_give_tokens_and_tags():
    talk, posts = read("chat", FAULTS / "talk.cha"), read("vertical", FAULTS / "posts.vrt")
    assert [(p.line, p.tokens.count("屋企")) for p in talk] == [(5, 1), (7, 1), (9, 1)]
    assert talk[1].tags == ["r", "n", "v", "n", "w"]
    assert [(p.line, p.record) for p in posts] == [(3, "p1"), (14, "p1"), (22, "p1")]
    assert posts[2].tokens == ["司機", "希望", "政府", "提供", "補助", "。"]
    assert posts[2].tags == ["Na", "VK", "Na", "VD", "Na", "PERIODCATEGORY"]


ASS = """[Script Info]
Title: 片名
[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:01.00,0:00:02.00,Default,小明,0,0,0,,{\\fn宋體}計程{\\b1}車\\N來了,快走
Dialogue: 1,0:00:01.00,0:00:02.00,Default,小明,0,0,0,,計程車
Comment: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,譯註
Dialogue: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,{\\p1}m 0 0 l 9 9
"""
VTT = """WEBVTT

00:01.000 --> 00:02.000 align:start
<v 小明>計<00:01.200><c>程</c><00:01.400><c>車</c>&amp;巴士

NOTE 譯註

第二幕
00:02.000 --> 00:03.000
計程車&amp;巴士
- [笑]來了
"""
SRT = "".join(
    f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n\n"
    for n, text in enumerate(["小明：走吧", "老王: 好", "他說：不行", "520"], 1)
)


@pytest.mark.parametrize(
    ("name", "markup", "expected"),
    [
        (
            "html",
            "<nav>首頁</nav><div>計程\n車<br>來<ruby>了<rt>ㄌㄜ</ruby><p hidden>藏<p>見 https://a.example/b",
            ["計程車", "來了", "見"],
        ),
        (
            "html",
            "<html><body><pre>甲\n乙</pre></body></html>\n<html><title>題</title><td>丙<td>丁",
            ["甲", "乙", "丙", "丁"],
        ),
        ("html", "<font>" * 3000 + "很深", ["很深"]),
        (
            "xml",
            "<r><row><id>7</id><q>問題</q><a>答<x>案</x>在此</a><n>12</n></row></r>",
            ["問題", "答案在此"],
        ),
        (
            "xml",
            "<rss><item><description><![CDATA[<p>計程<b>車</b></p>]]></description></item></rss>",
            ["計程車"],
        ),
        (
            "xml",
            '<!DOCTYPE r [<!ENTITY c "程">]><r><p>計&c;車&hellip;<date>今天</date></p></r>',
            ["計程車…今天"],
        ),
        (
            "xml",
            "<TEI><text><sp><speaker>甲</speaker><l>計<note>注</note>"
            "<choice><sic>呈</sic><corr>程</corr></choice>車</l></sp></text></TEI>",
            ["計程車"],
        ),
        (
            "xml",
            "<doc><url>http://a.example/?a&b</url><content>甲&乙</content></doc>\n"
            "<doc><content>丙</content></doc>",
            ["甲&乙", "丙"],
        ),
        (
            "wrapped",
            "<DOC>\n<DOCNO> X1 </DOCNO>\n<HEADLINE>\n標題\n</HEADLINE>\n"
            "<TEXT>\n<P>\n計程\n車\n<P>\n來了\n</TEXT>\n</DOC>",
            ["標題", "計程車", "來了"],
        ),
        (
            "wrapped",
            '<doc id="1" title="a"b">\n若a<b 則<紅樓夢>是&lt;a href="x"&gt;小&lt;/a&gt;說\n</doc>',
            ["若a<b 則<紅樓夢>是小說"],
        ),
        (
            "markdown",
            "---\ntitle: 題\n---\n計程\n車**「好」**嗎[^1]![圖](a.png)\n\n"
            "```\n碼\n```\n\n    縮排\n\n|甲|乙|\n|-|-|\n",
            ["計程車「好」嗎", "縮排", "甲", "乙"],
        ),
        ("subtitles", ASS, ["計程車", "來了,快走"]),
        ("subtitles", VTT, ["計程車&巴士", "來了"]),
        ("subtitles", SRT, ["走吧", "好", "他說：不行", "520"]),
        (
            "chat",
            "@Begin\n*CHI:\t我 <要> [/] 要 &-uh\n\t食飯@s [= 笑] +... \x151_2\x15\n"
            "%com:\t注\n*MOT:\txxx .\n*MOT:\t好 呀 .\n%mor:\ta|hou .\n",
            ["我要食飯.", "好呀."],
        ),
        ("vertical", "北 B-LOC\n京 I-LOC\n好 O\n\n走 O\n", ["北京好", "走"]),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_markup_is_not_text_and_cuts_no_word(write, name, markup, expected):
    assert texts(name, write(markup)) == expected


def test_xml_keeps_documents_ids_and_given_tokens(write):
    found = read(
        "xml",
        write(
            '<c1>\n<file ID="A1"><s><w POS="r">他</w> <w POS="v">來</w><c POS="w">。</c></s></file>\n'
            "<doc><docno>B2</docno><body>走了</body></doc></c1>"
        ),
    )
    assert found == [
        (2, "他來。", 1, "A1", ["他", "來", "。"], ["r", "v", "w"]),
        (3, "走了", 2, "B2", None, None),
    ]


def test_the_tags_of_a_vertical_file_may_follow_lemmas_and_pinyin(write):
    found = read(
        "vertical",
        write('<doc id="a">\n<text>\n<s>\n書\t书\tshu\tNN\n<g/>\n車\t车\tche\tNN\n走\t走\tzou\tVV\n</s>\n'),
    )
    assert found == [(4, "書車走", 1, "a", ["書", "車", "走"], ["NN", "NN", "VV"])]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("a<b 就 <紅樓夢> & 2*3*4 #話題# <_<", "a<b 就 <紅樓夢> & 2*3*4 #話題# <_<"),
        ("甲\n乙<br>a<b 丙", "甲\n乙\na<b 丙"),
        ("## 題\n計**程**車[來](https://a.example)\n了", "題\n計程車來\n了"),
        ("甲&amp;乙", "甲&乙"),
    ],
)
def test_a_field_loses_its_markup_only(value, expected):
    assert plain(value, Account(), 1) == expected


def test_word_gives_tables_and_insertions_and_reports_the_rest(tmp_path):
    document, account = docx.Document(), Account()
    document.sections[0].header.paragraphs[0].text = "頁首"
    document.add_table(1, 1).cell(0, 0).text = "表格"
    document.save(tmp_path / "a.docx")
    assert [passage.text for passage in read("docx", tmp_path / "a.docx", account)] == ["表格"]
    assert [each.example for each in account.left_out.values()] == ["頁首"]
    changed = (
        "<w:p><w:r><w:t>計</w:t></w:r><w:del><w:r><w:delText>呈</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>程車</w:t></w:r></w:ins></w:p>"
    )
    assert texts("docx", word_file(tmp_path / "b.docx", changed)) == ["計程車"]


@pytest.mark.parametrize(
    ("name", "markup", "message"),
    [
        ("xml", "<r>\n<p>甲</r>", "line 2: is not well-formed"),
        ("xml", "<mediawiki><page/></mediawiki>", "WikiExtractor"),
        ("wrapped", "<doc>\n<!-- 甲\n乙</doc>", "line 2: a comment"),
        ("subtitles", SRT + "5\n00:00:x --> 00:00:y\n好\n", "line 18: the times"),
        ("docx", "文字", "is no .docx"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(write, name, markup, message):
    with pytest.raises(InputError, match=message):
        read(name, write(markup))


@pytest.mark.parametrize(
    "declaration", ['[<!ENTITY e SYSTEM "{text}">]', 'SYSTEM "{dtd}"', '[<!ENTITY % d SYSTEM "{dtd}"> %d;]']
)
def test_no_outside_entity_is_loaded(tmp_path, write, declaration):
    (tmp_path / "e.txt").write_text("外面", encoding="utf-8")
    (tmp_path / "e.dtd").write_text('<!ENTITY e "外面">', encoding="utf-8")
    prologue = f"<!DOCTYPE r {declaration.format(text=tmp_path / 'e.txt', dtd=tmp_path / 'e.dtd')}>"
    with pytest.raises(InputError, match="not loaded"):
        read("xml", write(f"{prologue}<r>甲&e;</r>"))
    with pytest.raises(InputError, match="entities"):
        read("docx", word_file(tmp_path / "a.docx", "<w:p><w:r><w:t>甲&e;</w:t></w:r></w:p>", prologue))


CAPPED = """
import resource, sys
from pylex.errors import InputError
from pylex.reading.containers import CONTAINERS, Account, Source
resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for source in map(Source.of, sys.argv[1:]):
    try:
        container = next(each for each in CONTAINERS if source.suffix in each.suffixes)
        print(len(list(container.passages(source, Account()))))
    except InputError as error:
        print(error)
"""


def test_files_beyond_the_limits_are_refused_within_a_cap_on_memory_and_time(tmp_path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    laughs = f'<!DOCTYPE r [<!ENTITY e0 "哈哈">{entities}]>'
    files = {
        "laughs.xml": (f"{laughs}<r>&e10;</r>", "expand beyond"),
        "wide.xml": (f'<!DOCTYPE r [<!ENTITY e "{"哈" * 50_000}">]><r>{"&e;" * 50_000}</r>', "expand beyond"),
        "deep.xml": ("<r>" + "<a>" * 100_000, "nested more than 200"),
        "long.xml": ("<r>" + ("a" * 999 + "\n") * 21_000 + "</r>", "longer than 20,000,000"),
    }
    for name, (markup, _) in files.items():
        (tmp_path / name).write_text(markup, encoding="utf-8")
    word_file(tmp_path / "laughs.docx", "<w:p>&e10;</w:p>", laughs)
    word_file(tmp_path / "deep.docx", "<w:p>" * 1000 + "</w:p>" * 1000)
    word_file(tmp_path / "many.docx", "<w:p/>" * 4_100_000)
    expected = {name: message for name, (_, message) in files.items()}
    expected |= {
        "laughs.docx": "beyond the limit",
        "deep.docx": "beyond the limit",
        "many.docx": "expands to more",
    }
    paths = [tmp_path / name for name in expected]
    said = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True, check=True)
    for line, message in zip(said.stdout.splitlines(), expected.values(), strict=True):
        assert message in line
