"""The frame cascade, scored against frames read from a treebank's trees."""

from collections.abc import Iterable

import polars as pl

from pylex.corpus import analysis, store
from pylex.corpus.analysis import Dictionary
from pylex.database.connection import Database
from pylex.discovery import stage as discovery
from pylex.evaluation import gold
from pylex.verbs import frames

ROUTES = ["gold-tags", "raw-text"]


def run(db: Database) -> None:
    db.delete("results", experiment="frames")
    sentences = gold.load(db, "gold_sentences")
    if sentences.is_empty():
        return
    found = uses(sentences, discovery.dictionary(db))
    tests = [
        frames.filtered(
            db,
            found.filter(route=route)
            .group_by("verb", "frame")
            .agg(pl.len().alias("frequency"), pl.max("clarity")),
        ).with_columns(route=pl.lit(route))
        for route in ROUTES
    ]
    db.append("evaluation/results", trials=db.frame("evaluation/frames", uses=found, tests=pl.concat(tests)))


def inputs(sentences: pl.DataFrame) -> dict[str, pl.DataFrame]:
    """The trees, and the same sentences as each route gets them."""

    def blank(*columns: str) -> pl.DataFrame:
        return sentences.with_columns(pl.lit(None, sentences.schema[name]).alias(name) for name in columns)

    return {
        "trees": sentences,
        ROUTES[0]: blank("heads"),
        ROUTES[1]: blank("heads", "tags", "tagset", "lengths"),
    }


def uses(
    sentences: pl.DataFrame, dictionary: Dictionary, routes: Iterable[str] = ("trees", *ROUTES)
) -> pl.DataFrame:
    """`route`, `sentence_id`, `start`, `verb`, `frame` and `clarity` of every use by each route."""
    parts = []
    for route in routes:
        shard = inputs(sentences)[route]
        found = analysis.analyse(dictionary, store.prepare(shard).to_arrow())
        columns = {name: found.uses[name] for name in ("sentence_id", "start", "frame", "clarity")}
        parts.append(
            pl.DataFrame(columns).with_columns(
                route=pl.lit(route), verb=pl.Series(found.words).gather(found.uses["verb"])
            )
        )
    return pl.concat(parts)
