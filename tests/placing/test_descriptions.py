import numpy as np
import polars as pl
import pytest
from support import given, records, write

from pylex.database import files
from pylex.placing import rankings
from pylex.placing.descriptions import Descriptions, tag_shares
from pylex.placing.placer import Placer
from pylex.placing.reference import Spellings
from pylex.text.tags import TAG
from pylex.vectors.glossary import Glossary

VOTERS = ["出租车", "苹果", "的士"]


@pytest.fixture(scope="module")
def db():
    return given(
        dictionary_entries=records(
            "word glosses",
            ("出租车", ["taxi", "CL:輛|辆[liang4]"]),
            ("苹果", ["apple", "CL:輛|辆[liang4]"]),
            ("小黄", ["(coll.) taxis (Tw)"]),
            ("德士", ["see 出租車|出租车[chu1 zu1 che1]"]),
            ("蛇果", ["apple cultivar"]),
        ),
        dictionary_links=records("word gloss", ("的士", "taxi")),
        words=records("word_id word", (1, "开店")),
        word_counts=records("tag_id frequency", (TAG["verb"], 3), (TAG["noun"], 1), word_id=1),
    )


def resembled(db, word, part="gloss"):
    glossary = Glossary.read(db, VOTERS)
    similarity = getattr(Descriptions.read(db, glossary, [word]), part) @ glossary.of(VOTERS).T
    return [VOTERS[column] for column in np.flatnonzero(similarity.toarray())]


def test_a_gloss_finds_its_synonyms_and_the_word_that_it_refers_to(db):
    assert resembled(db, "小黄") == ["出租车", "的士"]
    assert resembled(db, "德士") == ["出租车"]
    assert resembled(db, "苹果") == ["苹果"]  # a classifier is no meaning


def test_a_concepts_gloss_never_describes_the_word_that_is_ranked(db):
    assert resembled(db, "的士") == []


def test_a_word_without_a_gloss_has_those_of_its_parts(db):
    assert resembled(db, "蛇果小黄") == []
    assert resembled(db, "蛇果小黄", "prefix_gloss") == ["苹果"]
    assert resembled(db, "蛇果小黄", "suffix_gloss") == ["出租车", "的士"]


def test_what_no_voter_shares_makes_a_word_less_like_them(db):
    described = Descriptions.read(db, Glossary.read(db, VOTERS), ["小黄", "蛇果"])
    whole, partly = described.gloss.power(2).sum(axis=1)
    assert whole == pytest.approx(1) and 0 < partly < 0.5
    same, longer = Spellings.of(["汽车", "苹果"]).similarity(["汽车", "汽车站"]).toarray()[:, 0]
    # They share 汽, 车, the first character and the first pair, of six marks and of nine.
    assert same == pytest.approx(1)
    assert longer == pytest.approx(4 / np.sqrt((4 + 2 * 1.3**2) * (7 + 2 * 1.3**2)))


def test_parts_of_speech_are_shares_of_the_uses(db):
    shares = tag_shares(db, ["无", "开店"])
    assert not shares[0].any()
    assert shares[1, [TAG["verb"], TAG["noun"]]].tolist() == [0.75, 0.25]


def test_filed_heads_share_most_of_the_probability():
    scores = {"head": (["Aa01", "Bo21", "Br09"], np.array([[1.0, 0, 0], [0.5, 0.5, 0], [0, 0, 0]]))}
    filed = pl.DataFrame({"word": ["甲", "甲", "丙"], "head": ["Bo21", "Br09", "Aa01"]})
    _, found = rankings.with_filed_first(scores, pl.Series(["甲", "乙", "丙"]), filed)["head"]
    assert found == pytest.approx(np.array([[0.1, 0.45, 0.45], [0.5, 0.5, 0], [1, 0, 0]]))


def test_classify_puts_a_concepts_head_first(pocket):
    assert pocket.classify("房车", region="CN", top=1)["code"].to_list() != ["Br09"]
    pocket.link(["CN:房车", "SG:露营车"], head="Br09")
    assert pocket.classify("房车", region="CN", top=1)["code"].to_list() == ["Br09"]


def test_a_gloss_places_a_word_that_shares_no_character(pocket, tmp_path):
    lines = "蘋果 苹果 [ping2 guo3] /apple/\n林檎 林檎 [lin2 qin2] /apple/\n"
    pocket.dictionary_add(write(tmp_path / "mine.txt", lines))
    pocket.build()
    assert pocket.classify("林檎", region="CN", top=1)["code"].to_list() == ["Br09"]


def test_only_a_word_that_the_ranker_saw_has_it_fitted_again(pocket):
    with files.reading(pocket.path) as db:
        placer = Placer.load(db)
        assert placer.untaught(["组屋"]) is placer
        assert "司机" not in placer.model.unseen
        assert "司机" in placer.untaught(["组屋", "司机"]).model.unseen
