"""Storing the comparisons of regions."""

from collections.abc import Callable

import numpy as np
import polars as pl

from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.regions import differences, equivalents
from pylex.regions.differences import Classifier
from pylex.vectors.attested import Attested
from pylex.vectors.space import RANK

_SHORT = 32  # dimensions of each view in `word_vectors`


def store_similar_words(db: Database, attested: Attested) -> None:
    short = matrices.unit_rows(attested.vectors.dense[:, np.r_[:_SHORT, RANK : RANK + _SHORT]])
    rows = pl.DataFrame(
        {"word": pl.Series(attested.words, dtype=pl.String), "vector": (127 * short).round().astype(np.int8)}
    )
    db.replace("word_vectors", rows.filter((attested.totals >= equivalents.MIN_USES) & short.any(axis=1)))


def store_equivalents(db: Database, attested: Attested, contrasts: pl.DataFrame) -> None:
    db.delete("word_pairs")
    for pairs in equivalents.find(
        attested.contexts, contrasts, attested.space, db.frame("placing/thesaurus")
    ):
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
