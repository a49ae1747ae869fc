import pytest
from support import rows, write


def test_spacy_trees_give_the_frames(empty, tmp_path):
    pytest.importorskip("zh_core_web_sm", reason="needs spaCy and its Chinese model")
    text = "政府已經批准了這個計劃。\n他把問題解決了。\n" + "".join(
        f"公司購買了{n}輛汽車。\n" for n in range(20)
    )
    empty.add(write(tmp_path / "a.txt", text), region="HK", parser="zh_core_web_sm")
    empty.build()
    assert rows(empty, "select count(heads), count(*) from sentences") == [(7, 22)]  # five uses of 购买
    assert rows(empty, "select frame from concordance('批准')") == [("NP V NP",)]
    assert rows(empty, "select frame from concordance('解决')") == [("NP BAP V",)]
    assert rows(empty, "select filler from verb_fillers where verb = '批准' and slot = 'object'") == [
        ("计划",)
    ]
