import json
from itertools import accumulate, pairwise
from pathlib import Path

import polars as pl
import pytest

from pylex import PylexError
from pylex.corpus import analysis, store
from pylex.reading import layouts
from pylex.reading.account import Account
from pylex.reading.passages import LINES, Passage
from pylex.reading.text import Source
from pylex.text.tags import TAGS

FAULTS = Path(__file__).parent / "faults"
WRAPPED = json.loads((FAULTS / "wrapped-in-field.jsonl").read_text("utf-8"))["text"].split("\n")


def fault(name):
    return (FAULTS / name).read_text("utf-8").splitlines()


def batch(lines, first=1):
    rows = [line if isinstance(line, Passage) else Passage(n, line) for n, line in enumerate(lines, first)]
    return pl.DataFrame([row._asdict() for row in rows], LINES)


def read(lines, layout=None, tagset=None, account=None):
    found = layouts.sentences(Source.of("a.txt"), iter([batch(lines)]), layout, account or Account(), tagset)
    return pl.concat(found)


def texts(lines, **settings):
    return read(lines, **settings)["text"].to_list()


def tokens(sentence):
    return [sentence["text"][a:b] for a, b in pairwise(accumulate(sentence["lengths"], initial=0))]


def analysed(sentences):
    return analysis.analyse(
        analysis.Dictionary(), store.prepare(sentences).with_row_index("sentence_id").to_arrow()
    )


def frames(lines):
    found = analysed(read(lines))
    return dict(
        zip((found.words[verb] for verb in found.uses["verb"]), found.uses["frame"].to_pylist(), strict=True)
    )


def tree(written):
    """CoNLL-U lines from `word tag head label`, with commas between the tokens."""
    fields = (token.split() for token in written.split(","))
    return [
        f"{n}\t{w}\t_\t_\t{tag}\t_\t{head}\t{label}\t_\t_"
        for n, (w, tag, head, label) in enumerate(fields, 1)
    ]


@pytest.mark.parametrize("lines", [WRAPPED, ["\n".join(WRAPPED)]])
def test_wraps_inside_a_field_are_joined(lines):
    found = texts(lines)
    assert len(found) == 5
    assert sum(text.count("修正案") for text in found) == 3


def test_no_join_leads_out_of_a_document():
    lines = [Passage(1, text, 1) for text in WRAPPED[:4]] + [Passage(2, text, 2) for text in WRAPPED]
    found = read(lines)
    assert found["document"].to_list() == [1] * 4 + [2] * 5
    assert found["text"][3].endswith("我的修正")


def test_a_wrapped_document_among_others():
    prose = "".join(WRAPPED)
    lines = [Passage(n, text, n) for n in range(30) for text in ("消防安全", prose)]
    found = read([*lines, *(Passage(30, text, 30) for text in WRAPPED)])
    assert found.filter(document=30)["text"].to_list() == texts([prose])
    assert found["text"].to_list().count("消防安全") == 30


def test_a_wrap_is_joined_across_batches():
    lines = WRAPPED * 400
    batches = iter([batch(lines[:1001]), batch(lines[1001:], 1002)])
    found = pl.concat(layouts.sentences(Source.of("a.txt"), batches, None, Account()))
    assert found["text"].to_list() == texts(["".join(WRAPPED)]) * 400


def test_running_heads_are_left_out_and_counted():
    account = Account()
    lines = [line for page in "123" for line in [WRAPPED[0], "立法會會議", "", page, *WRAPPED[1:]]]
    assert texts(lines, account=account) == texts(["".join(WRAPPED)]) * 3
    assert [left.count for left in account.left_out.values()] == [3]


def test_latin_words_keep_a_space_at_a_wrap():
    assert "Career Centre" in texts([WRAPPED[0] + "Career", "Centre" + WRAPPED[1], *WRAPPED[2:]])[1]


@pytest.mark.parametrize("copies", [1, 5])
def test_short_lines_are_neither_joined_nor_deleted(copies):
    lines = fault("short-lines.txt") * copies
    assert texts(lines) == "\n".join(lines).replace("。", "。\n").split("\n")


def test_spaced_characters_are_closed_up():
    [lines] = json.loads("".join(fault("spaced-characters.json")))["train"]
    spelled = [Passage(1, line.replace(" ", ""), tokens=line.split()) for line in lines]
    for given in (lines, spelled, [line.replace(" ", "\u3000") for line in lines]):
        assert read(given).select("text", "lengths").rows() == [
            (line.replace(" ", ""), None) for line in lines
        ]


def test_spaces_for_commas_are_no_segmentation():
    lines = fault("chat-spaces-for-commas.txt")
    assert read(lines).select("text", "lengths").rows() == [(line, None) for line in lines]
    assert read(lines, "segmented")["lengths"][0].to_list() == [2, 3]


def test_words_without_punctuation_are_a_segmentation():
    assert read(["政府 宣布 調整 收費", "乘客 認為 價格 合理"])["lengths"].to_list() == [[2] * 4] * 2


@pytest.mark.parametrize("repeats", [1, 40])
def test_a_raw_tail_is_left_to_the_segmenter(repeats):
    lines = fault("segmented-with-raw-tail.txt")
    found = read(lines[:30] + lines[30:] * repeats)
    assert found["lengths"].is_null().to_list() == [False] * 30 + [True] * 6 * repeats


def test_a_raw_title_above_tagged_text():
    found = read(["今日新闻", "他/r 买/v 了/u 书/n 。/w"])
    assert found.select("text", "tagset").rows() == [("今日新闻", None), ("他买了书。", "pku")]


def test_tickers_are_not_tags():
    lines = ["蘋果(AAPL) 股價今天再創新高", "外資連續三天買超台股"]
    assert texts(lines) == lines


def test_latin_words_keep_their_spaces():
    found = read(fault("segmented-with-english.txt"))
    assert found["text"].to_list() == ["我今晚會have dinner at home。", "佢去Career Centre開會。"]
    assert tokens(found.row(1, named=True)) == ["佢", "去", "Career", " ", "Centre", "開會", "。"]
    assert texts(["他(Nh) 去(VCL) New York(FW) 玩(VC)"]) == ["他去New York玩"]


def test_a_comma_between_latin_words_keeps_its_space():
    assert texts(["他 說 fine , thanks 就 付 了 3 , 000 元 。"]) == ["他說fine, thanks就付了3,000元。"]


@pytest.mark.parametrize(
    ("line", "tags"),
    [
        ("他们/买/了/房子/。", None),
        ("他们/ 买/ 了/ 房子/ 。", None),
        ("他们/r买/v了/u房子/n。/w", "r v u n w"),
        ("他们 /r 买 /v 了 /u 房子 /n 。 /w", "r v u n w"),
        ("他们#PN 买#VV 了#AS 房子#NN 。#PU", "PN VV AS NN PU"),
        ("他们(Nh)买(VC)了(Di)房子(Na)。(PERIODCATEGORY)", "Nh VC Di Na PERIODCATEGORY"),
    ],
)
def test_other_ways_to_part_tokens(line, tags):
    assert read([line]).select("text", "lengths", "tags").rows() == [
        ("他们买了房子。", [2, 1, 1, 2, 1], tags)
    ]


def test_space_after():
    lines = tree("New PROPN 2 flat, York PROPN 3 nsubj, 买 VERB 0 root, i X 5 flat, Pad NOUN 3 obj")
    lines[3] = lines[3][:-1] + "SpaceAfter=No"
    assert read(lines).select("text", "heads").rows() == [("New York买iPad", [3, 1, 4, 0, 6, 4])]
    assert frames(lines) == {"买": "NP V NP"}


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("詳情見https://a.example/b?c=1，謝謝。", "詳情見 ，謝謝。"),
        ("詳情 見 https://a.example/b?c=1 ， 謝謝 。", "詳情見，謝謝。"),
        ("詳情 見 http : / / a . example / b1 ， 謝謝 。", "詳情見，謝謝。"),
        ("詳情/n 見/v www.a.example/b/nx ，/w 謝謝/v 。/w", "詳情見，謝謝。"),
    ],
)
def test_urls_are_not_text(line, text):
    assert texts([line]) == [text]


def test_given_tokens_are_kept():
    found = read(
        [
            Passage(
                1,
                "他來。好",
                1,
                "a",
                ["他", " ", "來", "。", "好"],
                ["Nh", "WHITESPACE", "VA", "PERIODCATEGORY", "VH"],
            ),
            Passage(2, "沒有分詞", 2, "b"),
            Passage(3, "計程車來了", 3, "c", ["計程車", "來了"]),
        ]
    )
    assert found.select("record", "lengths", "tags", "tagset").rows() == [
        ("a", [1, 1, 1], "Nh VA PERIODCATEGORY", "sinica"),
        ("a", [1], "VH", "sinica"),
        ("b", None, None, None),
        ("c", [3, 2], None, None),
    ]


@pytest.mark.parametrize(
    ("name", "tagset", "expected"),
    [
        ("ckip.txt", "sinica", {"今天": "time", "宣布": "verb"}),
        ("jieba-tags.txt", "jieba", {"，": "punctuation", "了": "particle"}),
        ("penn-short-tags.txt", "penn", {"二": "noun"}),
        ("ltp-tags.txt", "ltp", {"今天": "time", "汤姆": "name", "上": "locative", "GDP": "other"}),
        ("thulac-tags.txt", "thulac", {"汤姆": "name", "联合国": "name", "三个": "number"}),
    ],
)
def test_tag_sets(name, tagset, expected):
    sentences = read(fault(name))
    assert set(sentences["tagset"]) == {tagset}
    found = analysed(sentences)
    tagged = zip(found.tokens["word"], found.tokens["tag_id"], strict=True)
    assert expected.items() <= {found.spellings[word]: TAGS[tag] for word, tag in tagged}.items()


def test_a_word_that_jieba_does_not_know_is_no_punctuation():
    found = analysed(read(["他/r 搭/v 計程車/x 。/x"]))
    assert [TAGS[tag] == "punctuation" for tag in found.tokens["tag_id"]] == [False, False, False, True]


def test_the_tag_set_can_be_named():
    lines = ["今天/nt 下雨/v"]
    assert [read(lines, tagset=name)["tagset"][0] for name in (None, "LTP", "none")] == ["pku", "ltp", None]


@pytest.mark.parametrize(
    ("lines", "tagset", "message"),
    [
        (["他/Daici 来/Dongci"], None, "line 1: the tags Daici, Dongci .*--tagset"),
        (["他/r 来/v 了/u", "他/r 走 了/u"], None, "line 2: the token '走' has no tag.*--input-format"),
        ([Passage(4, "他来", tokens=["他", "来"], tags=["r"])], None, "line 4: .*differ in number"),
        (["他/r"], "brown", "unknown tag set 'brown'. Choose from pku"),
    ],
)
def test_a_refusal_names_its_cause_and_the_way_out(lines, tagset, message):
    with pytest.raises(PylexError, match=message):
        read(lines, tagset=tagset)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (fault("ltp.conllu"), {"买": "NP V NP"}),
        (
            fault("hanlp.conllu"),
            {"买": "NP V NP", "卖": "NP BAP V", "道歉": "NP PP V", "住": "NP V PP", "等": "NP V MP"},
        ),
        (tree("他 r 4 SBV, 把 p 4 ADV, 书 n 2 POB, 卖 v 0 HED"), {"卖": "NP BAP V"}),
        (tree("书 n 4 FOB, 被 p 4 ADV, 他 r 2 POB, 卖 v 0 HED"), {"卖": "NP BIP V"}),
        (tree("他 r 2 SBV, 住 v 0 HED, 在 p 2 CMP, 北京 ns 3 POB"), {"住": "NP V PP"}),
        (tree("他 r 2 SBV, 请 v 0 HED, 我 r 2 DBL, 来 v 2 VOB"), {"请": "NP V NP VP", "来": "NP V"}),
        (tree("他 r 2 SBV, 送 v 0 HED, 我 r 2 IOB, 书 n 2 VOB"), {"送": "NP V NP NP"}),
    ],
)
def test_trees_with_other_labels(lines, expected):
    assert frames(lines) == expected


def test_unknown_labels_fall_back_to_the_rules(monkeypatch):
    warnings = []
    monkeypatch.setattr("pylex.progress.log.warning", lambda text, *values: warnings.append(text % values))
    assert frames(tree("他 r 2 Agt, 买 v 0 Root, 房子 n 2 Pat")) == {"买": "NP V NP"}
    assert ["Agt, Pat" in warning for warning in warnings] == [True]
