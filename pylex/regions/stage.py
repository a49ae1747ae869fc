"""Storing the comparisons of regions."""

from collections.abc import Callable

import numpy as np
import polars as pl

from pylex.database.connection import Database
from pylex.regions import differences, equivalents
from pylex.regions.differences import Classifier
from pylex.regions.style import Meanings
from pylex.vectors.attested import Attested


def store_similar_words(db: Database, meanings: Meanings) -> None:
    vectors = meanings.word_vectors
    # Only directions are compared, so each vector may use the whole range of a byte.
    scaled = 127 * vectors / abs(vectors).max(axis=1, keepdims=True).clip(1e-9)
    rows = pl.DataFrame(
        {"word": pl.Series(meanings.words, dtype=pl.String), "vector": scaled.round().astype(np.int8)}
    )
    db.replace("word_vectors", rows.filter(abs(vectors).sum(axis=1) > 0))


def store_equivalents(db: Database, meanings: Meanings, contrasts: pl.DataFrame) -> None:
    db.delete("word_pairs")
    for pairs in equivalents.find(db, meanings, contrasts):
        db.insert("word_pairs", pairs)


def store_differences(db: Database, attested: Attested, without: Callable[[list[str]], Classifier]) -> None:
    """`without` makes a classifier that does not know the given words."""
    db.delete("word_differences")
    found = differences.measure(
        attested.contexts.rows, attested.uses, attested.corpora, attested.columns, attested.space
    )
    if len(found):
        classify = without(found["word"].to_list())
        db.insert("word_differences", differences.explain(found, attested.contexts, attested.space, classify))
