from functools import partial

import numpy as np
import polars as pl
import pytest
from support import daily, rows, write

from pylex import Lexicon
from pylex.database import files, models
from pylex.evaluation import gold
from pylex.placing import fitting
from pylex.placing.descriptions import Descriptions
from pylex.placing.fitting import Model


def score(lexicon, condition, measure="top-1"):
    query = (
        "select value from evaluations where (experiment, condition, measure) = ('held-out-placement', ?, ?)"
    )
    return rows(lexicon, query, condition, measure)[0][0]


def test_held_out_words_are_placed_far_better_than_by_the_paper(built):
    assert score(built, "hybrid-subclass") > 0.6
    assert score(built, "hybrid-head") > 0.5 > 3 * score(built, "cosine-head")


def test_a_planted_word_is_filed_with_evidence(built):
    assert rows(built, "select left(code, 4), status from added_entries where word = '组屋'") == [
        ("Bn01", "proposed")
    ]
    [(neighbours, examples)] = rows(
        built, "select neighbours, examples from placement_evidence where word = '组屋'"
    )
    assert "住房" in neighbours
    assert examples and all("组屋" in example for example in examples)


def test_subclasses_add_up_their_heads(built):
    heads = built.classify("质素", region="HK", top=2000)
    subclasses = built.classify("質素", region="hk", level="subclass", top=200)
    sums = heads.group_by(pl.col("code").str.head(2)).agg(pl.sum("score"))
    assert heads["score"].sum() == pytest.approx(1, abs=1e-4)
    assert dict(sums.rows()) == pytest.approx(dict(subclasses.select("code", "score").rows()), abs=1e-5)


def test_classify_agrees_with_the_build_and_refits_nothing(built, monkeypatch):
    monkeypatch.delattr(fitting.hybrid, "fit")
    found = built.classify("组屋", region="SG", top=3).select("code", pl.col("score").round(3)).rows()
    query = """select code, round(score, 3) from placements
        where (word, method, level) = ('组屋', 'hybrid', 'head') and rank <= 3 order by rank"""
    assert found == rows(built, query)


def test_words_without_evidence_say_so(built, caplog):
    found = built.classify(["电动三轮车", "zzqq"], region="SG", top=1)
    assert found.select("word", "code").rows() == [("电动三轮车", "Bo21")]
    assert "by characters and glosses alone" in caplog.text and "no ranking, for zzqq" in caplog.text


def test_equivalents(built):
    query = "select other_word from equivalents where (word, other_region) = (?, 'CN') and rank = 1"
    assert [rows(built, query, word) for word in ("组屋", "客工", "质素")] == [
        [("住房",)],
        [("职工",)],
        [("质量",)],
    ]


def test_parts_of_one_corpus_differ_in_next_to_nothing(built):
    assert len(rows(built, "from usage_differences")) <= 10


def test_a_word_with_another_meaning_stands_out(empty, tmp_path):
    lines = daily()[:8000]
    other = "\n".join(lines[1::2]).replace(" 市场/n", " 集市/n").replace(" 群众/n", " 市场/n")
    empty.add(write(tmp_path / "a.txt", "\n".join(lines[::2])), region="CN")
    empty.add(write(tmp_path / "b.txt", other), region="HK")
    empty.build()
    assert rows(empty, "select word from usage_differences where rank = 1") == [("市场",)]


def test_held_out_words_leak_into_no_fitted_part(tmp_path, monkeypatch):
    """Moving every held-out word to another head changes no fitted number."""
    lexicon = Lexicon()
    lexicon.add(write(tmp_path / "a.txt", "\n".join(daily()[:2000])), region="CN")
    calls, fit = [], fitting.fit
    monkeypatch.setattr(fitting, "fit", lambda *given, **named: calls.append(given) or fit(*given, **named))
    monkeypatch.setattr(fitting.hybrid, "TRAINING_WORDS", 1000)
    lexicon.build()
    with files.reading(lexicon.path) as db:
        stored = models.load(db, "hybrid", Model)
    entries, *others = calls[0]
    moved = entries.with_columns(
        head=pl.when(pl.col("word").is_in(stored.unseen.tolist())).then(pl.lit("Aa01")).otherwise("head")
    )
    with files.reading(lexicon.path) as db:
        voters, _, unseen = others
        describe = partial(Descriptions.read, db, voters.glossary)
        first, second = (fit(table, voters, describe, unseen, False)[0] for table in (entries, moved))
    assert {*first.held_out, *gold.built_in("gold_words")["word"]} <= set(first.unseen)
    assert len(first.held_out) > 100 and first.ranker.network is not None
    ours, theirs = (dict(models._flatten(model, "")) for model in (first, second))
    assert all(np.array_equal(ours[part], theirs[part]) for part in ours)
