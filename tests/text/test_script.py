import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import daily, untagged

from pylex.corpus import segmenter
from pylex.resources import table
from pylex.text.script import fold, fold_all, regional_spellings


@pytest.mark.parametrize(
    ("written", "identity"),
    [
        ("計程車", "计程车"),
        ("衞生署", "卫生署"),
        ("甚麼", "什么"),
        ("帳戶", "账户"),
        ("想像", "想象"),
        ("豐富的想像力", "丰富的想象力"),
        ("身分", "身份"),
        ("部份", "部分"),
        ("都市計畫書", "都市计划书"),
        ("記錄片", "纪录片"),
        ("佈置", "布置"),
        ("看著", "看着"),
        ("顯著", "显著"),
        ("乾淨", "干净"),
        ("裏面的軟件", "里面的软件"),
        ("ＧＤＰ３％", "GDP3%"),
        ("显著的變化", "显著的变化"),
    ],
)
def test_scripts_and_variants_fold_to_one_identity(written, identity):
    assert fold(written) == identity


@pytest.mark.parametrize("text", ["什么", "显著", "演算法", "少数组织", "法律程序", "著名", "乾隆", "土著"])
def test_simplified_text_and_vocabulary_are_left_alone(text):
    assert fold(text) == text


def test_the_segmenter_folds_as_fold_does():
    text = regional_spellings(
        untagged(daily()[:300]) + "".join(row["variant"] + "。" for row in table("variant_words"))
    )[1]
    differing = (segmenter._folded(segmenter.code_points(text)) != segmenter.code_points(fold(text))).mean()
    assert differing < 0.0002  # a few names


def test_folding_twice_changes_nothing():
    once = fold(untagged(daily()[:500]))
    assert fold(once) == once


@given(
    st.text(st.characters(min_codepoint=1, exclude_categories=["Cs"]) | st.sampled_from("著乾麼么髮後𠮷甚"))
)
def test_folding_keeps_the_length(text):
    assert len(fold(text)) == len(text)


@pytest.mark.parametrize(
    "text",
    ["他想像你一样", "全身分为三段", "统计画面", "设计画册", "钻进帐篷", "全部份额", "权力", "作法", "纪录"],
)
def test_no_variant_is_seen_across_a_boundary_or_in_another_word(text):
    assert fold(text) == text


def test_every_variant_folds_to_a_spelling_that_stays():
    variants, standards = ([row[name] for row in table("variant_words")] for name in ("variant", "standard"))
    assert fold_all(variants) == fold_all(standards) == standards
    assert list(map(len, variants)) == list(map(len, standards))


@pytest.mark.parametrize("text", ["鲁迅著", "鲁迅 著", "钱钟书著《围城》", "曹雪芹著的书", "巴金著"])
def test_written_by_is_not_the_particle(text):
    assert fold(text) == text


def test_the_particle_is_folded_at_the_end_of_a_clause():
    assert fold("魯迅著。他坐著。小明等著，这意味著，") == "鲁迅著。他坐着。小明等着，这意味着，"
