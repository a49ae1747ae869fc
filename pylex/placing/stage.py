"""Placing the regional words, and answering `classify`."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import polars as pl

from pylex.database import models
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.placing import cosine, fitting, rankings
from pylex.placing.descriptions import Descriptions, tag_shares
from pylex.placing.groups import SUGGESTED, Groups
from pylex.placing.placer import Placer, Ranking
from pylex.placing.reference import Heads, Reference, voting_entries
from pylex.progress import log
from pylex.vectors.attested import Attested
from pylex.vectors.contexts import Contexts
from pylex.vectors.glossary import Glossary
from pylex.vectors.space import Vectors

STORED = 10  # categories for each word, method and level
CONFIDENT = 0.6  # the least probability at which a head is proposed; docs/methods.md says why
_BATCH = 10_000  # words ranked at once


def store_ranker(db: Database, attested: Attested, unseen: list[str]) -> None:
    """Fit the ranker, without the heads of the `unseen` words."""
    entries = voting_entries(db)
    at = fitting.most_used(entries, attested.words, attested.totals)
    words = [attested.words[row] for row in at]
    glossary = Glossary.read(db, entries["word"].unique().to_list())
    voters = fitting.Voters(
        attested.space,
        glossary,
        np.array(words, str),
        attested.vectors[at],
        attested.totals[at],
        tag_shares(db, words),
    )
    model, ablation = fitting.fit(entries, voters, partial(Descriptions.read, db, glossary), unseen)
    models.save(db, "hybrid", model)
    rows = [
        ("ablation", f"without {family}", "top-1", value, len(model.held_out))
        for family, value in ablation.items()
    ]
    db.replace(
        "results",
        pl.DataFrame(rows, ["experiment", "condition", "measure", "value", "items"], orient="row"),
        experiment="ablation",
    )


def subclass_by_context(
    db: Database, attested: Attested, hidden: list[str]
) -> Callable[[Vectors], pl.Series]:
    """Names the subclass that contexts alone point to, in a thesaurus without the `hidden` words."""
    entries = db.frame("placing/thesaurus")
    reference = Reference.of(
        entries, Heads.of(entries), attested.words, attested.vectors, attested.space.position.is_rare
    ).without(hidden)

    def classify(vectors: Vectors) -> pl.Series:
        votes = reference.heads.by_subclass(np.maximum(vectors.dense @ reference.regression, 0) ** 2)
        return pl.Series(reference.heads.subclasses).gather(votes.argmax(axis=1))

    return classify


def place_by_cosine(db: Database) -> None:
    db.delete("rankings", method="cosine")
    for (region,), asked in db.frame("placing/regional_words").group_by("region", maintain_order=True):
        best = rankings.best(asked, cosine.rank(db, asked["word"], str(region)), STORED)
        db.insert("rankings", best.with_columns(method=pl.lit("cosine")))


def place(db: Database, changed: list[str] | None = None) -> None:
    """Rank every regional word by the hybrid method or, after decisions on `changed`, those near them."""
    if changed is None:
        asked = db.frame("placing/regional_words")
    else:
        asked = db.frame(
            "placing/affected_words", changed=pl.DataFrame({"word": changed}, {"word": pl.String})
        )
    db.run("placing/drop_rankings", asked=asked)
    db.run("placing/drop_evidence", asked=asked)
    if len(asked):
        placer = Placer.load(db)
        for batch in asked.sort("word", "region").iter_slices(_BATCH):
            ranking = _rank(db, placer, batch, SUGGESTED)
            for rows in (
                rankings.best(batch, ranking.scores, STORED),
                rankings.suggested(batch, ranking.groups),
            ):
                db.insert("rankings", rows.with_columns(method=pl.lit("hybrid")))
            lists = {
                name: pl.Series(getattr(ranking, name), dtype=pl.List(pl.String))
                for name in ("neighbours", "contexts")
            }
            db.append("placing/ranking_evidence", found=batch.with_columns(**lists))
    db.rebuild("placing/proposals", confident=CONFIDENT)


def classify(
    db: Database, words: list[str], region: str, method: str, level: str, top: int, **conditions: object
) -> pl.DataFrame:
    """`word`, `rank`, `code`, `name` and `score`. The `conditions` are those of `cosine.rank`."""
    asked = pl.DataFrame({"word": words}, {"word": pl.String}).with_columns(region=pl.lit(region))
    frames = [_classify(db, batch, method, level, top, conditions) for batch in asked.iter_slices(_BATCH)]
    found = pl.concat(frames)
    if unplaced := sorted(set(words) - set(found["word"])):
        lack = (
            "a context in this region's text"
            if method == "cosine"
            else "a use in the corpora or a character in the thesaurus"
        )
        log.warning("No evidence, so no ranking, for %s: none has %s.", _some(unplaced), lack)
        if found.is_empty():
            raise PylexError("none of the words could be ranked.")
    return db.frame("placing/named", found=found, asked=asked.with_row_index())


def _classify(
    db: Database, asked: pl.DataFrame, method: str, level: str, top: int, conditions: dict
) -> pl.DataFrame:
    region = asked["region"][0]
    if level == "group":
        return rankings.suggested(asked, _rank(db, Placer.load(db), asked, top).groups)
    if method == "cosine":
        scores = cosine.rank(db, asked["word"], region, **conditions)
    else:
        ranking = _rank(db, Placer.load(db), asked)
        filed = db.frame("placing/filed", wanted=asked, region=region)
        scores = rankings.with_filed_first(ranking.scores, asked["word"], filed)
        guessed = asked.filter((ranking.uses == 0) & scores["head"][1].any(axis=1))
        if unseen := guessed.join(filed, on="word", how="anti", maintain_order="left")["word"].to_list():
            log.warning(
                "Placed by characters and glosses alone, since no corpus has enough of them: %s.",
                _some(unseen),
            )
    return rankings.best(asked, {level: scores[level]}, top)


def _rank(db: Database, placer: Placer, asked: pl.DataFrame, suggested: int = 0) -> Ranking:
    groups = Groups.of(db.frame("placing/groups"), placer.reference) if suggested else None
    with ThreadPoolExecutor(1) as pool:  # the connection stays with this thread
        prepared = pool.submit(placer.reference.prepare)
        contexts = Contexts.read(db, placer.columns, np.unique(asked["word"]).tolist())
        prepared.result()
    return placer.rank(asked, contexts, groups, suggested)


def _some(words: list[str]) -> str:
    return " ".join(words[:20]) + (f" and {len(words) - 20} more" if len(words) > 20 else "")
