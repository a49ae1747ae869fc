"""Kwong and Tsou's experiments, with the hybrid ranker beside their method, on each set of test words."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
import polars as pl

from pylex.database.connection import Database
from pylex.evaluation import agreement, gold, groups, results
from pylex.learning import matrices
from pylex.placing import cosine
from pylex.placing.cosine import LEVELS, Categories
from pylex.placing.fitting import MIN_NEW_USES, MIN_TEST, held_out_judged
from pylex.placing.placer import Placer
from pylex.placing.rankings import Scores
from pylex.text.codes import MAINLAND
from pylex.vectors.contexts import Contexts


def run(db: Database) -> None:
    placer = Placer.load(db, with_accepted=False)
    judged = gold.load(db, "gold_words")
    decided = db.frame("evaluation/decisions")
    held_out = pl.DataFrame({"word": placer.model.held_out.tolist()}, {"word": pl.String})
    listed = held_out_judged(placer.entries)
    words = db.frame(
        "evaluation/test_words", judged=judged, held_out=held_out, listed=listed, decided=decided
    )
    contexts = Contexts.read(db, placer.columns, words["word"].unique().sort().to_list())
    is_built_in = not db.value("select count(*) from gold_words")
    tests = {}
    for (test,), rows in words.group_by("test", maintain_order=True):
        # Lists that were not made for these corpora count only with the words that their regions use.
        if test in ("inherited", "judged") or (test == "gold" and is_built_in):
            used = contexts.rows.filter(pl.Series(contexts.uses >= MIN_NEW_USES))
            rows = rows.join(used, on=["region", "word"], how="semi", maintain_order="left")
        if len(rows) >= (
            MIN_TEST if test in ("held-out", "judged") or (test == "gold" and is_built_in) else 1
        ):
            tests[str(test)] = rows

    db.delete("test_ranks")
    placer = placer.untaught([word for rows in tests.values() for word in rows["word"]])
    for rows in tests.values():
        scores = placer.without(rows["word"].to_list()).rank(rows, contexts).scores
        db.insert("test_ranks", _ranks(rows, "hybrid", scores))
    db.delete("results", experiment="held-out-groups")
    if "held-out" in tests:
        db.append("evaluation/results", trials=groups.trials(db, placer, tests["held-out"], contexts))
    del placer, contexts  # the category vectors need the room
    # The paper's method has nothing to do with the dictionaries, and its vectors are costly.
    tests.pop("judged", None)
    for ranks in _by_cosine(db, tests):
        db.insert("test_ranks", ranks)
    db.value("delete from results where experiment like '%-placement' or experiment = 'agreement'")
    db.append("evaluation/results", trials=db.frame("evaluation/top_n"))
    results.store(
        db, chain(agreement.between_judges("gold", judged), agreement.between_judges("decisions", decided))
    )


def _by_cosine(db: Database, tests: dict[str, pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """The size baseline, and the paper's method with and without duplicates and from the Mainland's text."""
    if not tests:
        return
    words, domain = pl.concat(tests.values()), db.setting("evaluation domain") or None
    vocabulary = db.frame("words/vocabulary")["word"]
    categories = Categories(db.frame("placing/thesaurus"), hidden=words["word"].to_list())
    yield _ranks(words, "size", categories.by_size(len(words)))
    members = [*categories.members(vocabulary, False), *categories.members(vocabulary, True)]
    has_mainland = bool(db.value("select count(*) from corpora where region = ?", MAINLAND))
    mainland: list = []
    for region in sorted(
        {*words["region"], *[MAINLAND] * has_mainland}, key=lambda region: (region != MAINLAND, region)
    ):
        rows = words.filter(pl.col("region") == region)
        own, *pooled = cosine.vectors(
            db, region, domain, [cosine.targets(rows["word"], vocabulary), *members]
        )
        mainland = pooled[:2] if region == MAINLAND else mainland
        for method, vectors in (
            ("cosine", pooled[:2]),
            ("cosine-duplicates", pooled[2:]),
            ("cosine-mainland", mainland),
        ):
            if vectors and len(rows):
                yield _ranks(rows, method, categories.cosines(own, vectors))


def _ranks(rows: pl.DataFrame, method: str, scores: Scores) -> pl.DataFrame:
    """Rows of `test_ranks`. The gold is loose: any of a word's categories is right."""
    frames = []
    for level, (codes, values) in scores.items():
        wanted = [
            [code[: LEVELS[level]] for code in row if len(code) >= LEVELS[level]]
            for row in rows["codes"].to_list()
        ]
        is_right = (
            matrices.indicator(
                wanted, {code: column for column, code in enumerate(codes)}, grow=False
            ).toarray()
            > 0
        )
        values, is_right = (
            np.pad(matrix, ((0, 0), (0, 1))) for matrix in (values, is_right)
        )  # for "no category"
        best, score = (values * is_right).argmax(axis=1), (values * is_right).max(axis=1)
        is_ahead = (values > score[:, None]) | (
            (values == score[:, None]) & (np.arange(values.shape[1]) < best[:, None])
        )
        names = pl.Series([*codes, None], dtype=pl.String)
        ranked = rows.select("test", "region", "word", "frequency").with_columns(
            method=pl.lit(method),
            level=pl.lit(level),
            gold=pl.when(pl.Series(score > 0))
            .then(names.gather(best))
            .otherwise(pl.Series([min(row, default=None) for row in wanted], dtype=pl.String)),
            rank=pl.when(pl.Series(score > 0)).then(pl.Series(1 + is_ahead.sum(axis=1))),
            guess=pl.when(pl.Series(values.max(axis=1) > 0)).then(names.gather(values.argmax(axis=1))),
            score=pl.Series(values.max(axis=1).astype(np.float64)),
        )
        frames.append(ranked.drop_nulls("gold"))
    return pl.concat(frames)
