"""Which tokens of raw text are verbs."""

import polars as pl
import pyarrow as pa
import pytest

from pylex.corpus import analysis, non_verbs, recutting, store
from pylex.corpus.analysis import Dictionary
from pylex.text.tags import TAGS


def tagged(text, lengths=None, **dictionary):
    """The sentence as (spelling, tag) pairs."""
    lists = {"lengths": pl.List(pl.UInt16), "heads": pl.List(pl.UInt16)}
    schema = {"sentence_id": pl.Int32, "text": pl.String, "tagset": pl.String, "tags": pl.String} | lists
    shard = pl.DataFrame([{"sentence_id": 0, "text": text, "lengths": lengths}], schema)
    prepared = store.prepare(shard).to_arrow()
    prepared = prepared.set_column(
        prepared.column_names.index("lengths"), "lengths", prepared["lengths"].cast(pa.list_(pa.uint16()))
    )
    found = analysis.analyse(Dictionary(**dictionary), prepared)
    pairs = zip(found.tokens["word"], found.tokens["tag_id"], strict=True)
    return [(found.spellings[word], TAGS[tag]) for word, tag in pairs]


def cut(text, **options):
    return " ".join(word for word, _ in tagged(text, **options))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("把香港打造成金融中心", "打造 成"),
        ("將園區打造成為基地", "打造 成"),
        ("台风会造成损失", "会 造成"),
        ("事故所造成的损失", "造成"),
    ],
)
def test_an_overlap_goes_to_the_verb_and_its_complement(text, expected):
    assert f" {expected}" in cut(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("他被稱為天才", "稱 為"),
        ("资金用于教育", "用 于"),
        ("他成为老师", "成为"),
        ("学校位于北京", "位于"),
        ("这种行为不对", "行为"),
    ],
)
def test_a_preposition_leaves_its_verb_unless_they_have_fused(text, expected):
    assert f" {expected} " in cut(text)


def test_a_guessed_word_gives_up_its_function_word():
    assert recutting.pieces(pa.array(["陈晓凌于", "亦视", "王大为"]), lambda word: False) == {
        "陈晓凌于": ["陈晓凌", "于"],
        "亦视": ["亦", "视"],
    }
    assert recutting.pieces(pa.array(["亦视"]), lambda word: True) == {}


def test_given_tokens_and_own_words_are_not_cut_again():
    assert cut("打造成称为", lengths=[1, 2, 2]) == "打 造成 称为"
    assert cut("他被称为天才", own_words=("称为",)) == "他 被 称为 天才"


def test_a_verb_after_a_bound_noun_is_part_of_a_noun():
    assert recutting.noun_compounds(["法说", "续挫", "吓退", "金铺子"]) == ["法说"]
    assert ("法說", "noun") in tagged("今天法說登場", joins=["法说"], kinds={"法说": "noun"})


@pytest.mark.parametrize("noun", ["人工智能", "数据中心", "紧张局势", "1-5月"])
def test_a_compound_noun_is_no_verb_even_where_one_would_fit(noun):
    assert (noun, "noun") in tagged(f"我们要{noun}了", lengths=[2, 1, len(noun), 1])


def test_glosses_make_a_verb_of_what_the_segmenter_calls_a_noun():
    assert ("效忠", "verb") in tagged("军队效忠国王", verb_shares={"效忠": 1.0})


def test_a_dictionary_gives_each_word_its_share_of_verb_glosses(empty):
    entries = [
        "甲乙 甲乙 [jia3 yi3] /effect/to serve/CL:個|个[ge4]/",
        "丙丁 丙丁 [bing3 ding1] /(of troops) to camp/",
        "戊己 戊己 [wu4 ji3] /road to town/",
        "庚辛 庚辛 [geng1 xin1] /all at sea (idiom)/",
    ]
    with empty._writing(create=True) as db:
        for entry in entries:
            word, glosses = entry[:2], entry.split("/")[1:-1]
            db.connection.execute(
                "insert into dictionary_entries values ('x', ?, ?, ?, '', ?)", [word] * 3 + [glosses]
            )
        shares = dict(db.frame("words/verb_shares").iter_rows())
    assert [shares.get(entry[:2]) for entry in entries] == [0.5, 1, 0, None]


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("这会给欧洲经济造成损害。", "preposition"),
        ("我给他一本书。", "verb"),
        ("公司提供资讯给旅客。", "preposition"),
        ("他给了假口供逃避调查。", "verb"),
    ],
)
def test_a_coverb_is_a_preposition_where_its_clause_has_another_verb(text, tag):
    assert ("给", tag) in tagged(text)


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        ("总统 阿 拉 维 来 了", "name"),
        ("他 拉 了 车", "verb"),
        ("北京 站 的 人", "name"),
        ("中国 站 在 前面", "verb"),
    ],
)
def test_a_character_inside_a_name_is_no_verb(words, tag):
    found = dict(tagged(words.replace(" ", ""), lengths=list(map(len, words.split()))))
    assert found.get("拉", found.get("站")) == tag


def test_only_frequent_words_that_a_parser_denies_are_struck_off_as_verbs():
    uses = [("新高", "NN")] * 9 + [("推进", "VV")] * 9 + [("政府", "NN")] * 10 + [("打造", "NN")] * 2
    conllu = "\n".join(f"1\t{word}\t_\t_\t{tag}\t_\t0\troot\t_\t_" for word, tag in uses)
    assert non_verbs.find(conllu).rows() == [("新高",)]
    assert ("新高", "verb") not in tagged("股价写历史新高", lengths=[2, 1, 2, 2])
