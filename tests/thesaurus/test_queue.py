import pytest
from support import rows

from pylex import PylexError


def disputed(lexicon):
    return rows(lexicon, "select other_judge, other_codes, judge, codes from disagreements")


def test_a_row_has_what_a_judge_needs(built):
    [flat] = [row for row in built.review_queue_rows(region="sg", limit=None) if row["word"] == "组屋"]
    ranked = rows(
        built,
        "select code from placements where word = '组屋' and region = 'SG' "
        "and method = 'hybrid' and level = 'head' order by rank",
    )
    assert [head["code"] for head in flat["heads"]] == list(
        dict.fromkeys([flat["head"], *(c for (c,) in ranked)])
    )[:5]
    assert [use["region"] for use in flat["uses"]] == ["SG"]
    assert flat["examples"] and all("组屋" in sentence for sentence in flat["examples"])
    group = flat["groups"][0]
    line = rows(built, "select word from thesaurus_words where code = ? order by position", group["code"])
    assert group["members"] == [word for (word,) in line[:12]]
    assert group["head"] == group["code"][:4]


def test_filters_and_pages_agree_with_the_view(built):
    waiting = rows(
        built,
        "select region, word, head, confidence from review_queue order by usefulness desc, region, word",
    )

    def found(**filters):
        return built.review_queue(**filters).select("region", "word", "head", "confidence").rows()

    top = waiting[0][2][0]
    assert found(limit=2, offset=1) == waiting[1:3]
    assert found(head=top.lower(), limit=5) == [row for row in waiting if (row[2] or "").startswith(top)][:5]
    assert (
        found(min_confidence=0.2, max_confidence=0.6, limit=5)
        == [row for row in waiting if 0.2 <= (row[3] or 0) <= 0.6][:5]
    )
    assert built.review_queue(limit=1)["total"].to_list() == [len(waiting)]
    assert found(disagreements=True) == []


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"region": "XX"}, "no region XX"),
        ({"head": "Zz"}, "no class"),
        ({"min_confidence": 60}, "from 0 to 1"),
        ({"offset": -1}, "from 0"),
    ],
)
def test_a_bad_filter_is_refused(pocket, filters, message):
    with pytest.raises(PylexError, match=message):
        pocket.review_queue(**filters)


@pytest.mark.parametrize(("judge", "code"), [("ann", "Bn01"), ("bo", "Bo21"), ("cy", "Bn01")])
def test_any_later_decision_settles_a_disagreement(pocket, judge, code):
    pocket.accept("组屋", "Bn01", region="SG", judge="ann")
    pocket.accept("组屋", "Bo21", region="SG", judge="bo")
    assert disputed(pocket) == [("ann", ["Bn01"], "bo", ["Bo21"])]
    pocket.accept("组屋", code, region="SG", judge=judge)
    assert disputed(pocket) == []
    pocket.reject("组屋", region="SG", judge="di")
    assert disputed(pocket) == [(judge, [code], "di", [])]


def test_agreeing_and_changing_ones_mind_are_no_disagreements(pocket):
    pocket.accept("组屋", "Ae01", region="SG", judge="ann")
    pocket.accept("组屋", ["Bn01", "Bo21"], region="SG", judge="ann")
    assert disputed(pocket) == []
    pocket.accept("组屋", ["Bo21", "Bn01"], region="SG", judge="bo")
    assert disputed(pocket) == []


def test_an_equivalent_is_filed_and_linked_in_one_batch(pocket):
    pocket.accept_equivalent("组屋", "CN:住房", region="SG", head="Bn01")
    assert rows(pocket, "select word, codes from current_decisions") == [("组屋", ["Bn01"])]
    assert rows(pocket, "select region, word from concept_words order by all") == [
        ("CN", "住房"),
        ("SG", "组屋"),
    ]
    pocket.undo()
    assert rows(pocket, "from current_decisions") == rows(pocket, "from concept_words") == []
