from pathlib import Path

import pytest
from support import rows, write

from pylex.database import files
from pylex.thesaurus import concept_store

PAIRS = [
    ("SG", "组屋", "CN", "住房", 1, 0.97),
    ("SG", "组屋", "CN", "城市", 2, 0.96),
    ("SG", "郊区", "CN", "住房", 1, 0.99),
    ("SG", "汽车", "CN", "苹果", 1, 0.94),
]


@pytest.fixture
def lexicon(pocket):
    with files.writing(pocket.path) as db:
        db.delete("word_pairs")
        db.connection.executemany("insert into word_pairs values (?, ?, ?, ?, ?, ?)", PAIRS)
        concept_store.propose(db)
    return pocket


def concepts(lexicon):
    query = "select string_agg(word, ' ' order by region), min(status) from concept_words group by concept_id"
    return dict(rows(lexicon, query))


def test_only_sure_first_pairs_enter_and_they_do_not_chain(lexicon):
    assert concepts(lexicon) == {"住房 组屋": "proposed", "住房 郊区": "proposed"}
    assert rows(lexicon, "select source, confidence from concept_words where word = '组屋'") == [
        ("model", 0.97)
    ]


def test_ids_outlast_other_pairs(lexicon):
    query = "select concept_id from concept_words where word = '组屋'"
    before = rows(lexicon, query)
    with files.writing(lexicon.path) as db:
        db.delete("word_pairs", word="郊区")
        concept_store.propose(db)
    assert list(concepts(lexicon)) == ["住房 组屋"] and rows(lexicon, query) == before


def test_people_overrule_the_model(lexicon):
    lexicon.unlink("SG:郊区", "CN:住房")
    assert concepts(lexicon) == {"住房 组屋": "proposed"}
    lexicon.link(["CN:住房", "SG:组屋"])
    assert rows(lexicon, "select distinct status from concept_words") == [("accepted",)]
    assert concepts(lexicon) == {"住房 组屋": "accepted"}


def test_a_rejected_word_leaves(lexicon):
    lexicon.reject("组屋", region="SG")
    assert concepts(lexicon) == {"住房 郊区": "proposed"}


def test_a_dictionary_overrules_the_model_and_ranks_first(lexicon):
    lexicon.dictionary_add(write(Path("own.csv"), "CN,SG\n城市,组屋\n住房,房子\n"))
    assert concepts(lexicon) == {"城市 组屋": "listed", "住房 房子": "listed", "住房 郊区": "proposed"}
    query = "select other_word, rank, score, model_score from equivalents where word = '组屋' order by rank"
    assert rows(lexicon, query) == [("城市", 1, 1, 0.96), ("住房", 2, 0.97, 0.97)]
