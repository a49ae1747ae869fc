"""Kwong and Tsou's (2008) method: the cosine between a word's vector and each category's."""

from functools import cache

import numpy as np
import polars as pl
from scipy import sparse

from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.parallel import thread_map
from pylex.placing.fitting import LAST_CLASS
from pylex.placing.rankings import Scores

LEVELS = {"subclass": 2, "head": 4}  # and the length of their codes
MAINLAND = "CN"


class Categories:
    """The subclasses and heads of classes A to J, from the rows of `placing/thesaurus`."""

    def __init__(self, db: Database, entries: pl.DataFrame) -> None:
        self.vocabulary = db.frame("words/vocabulary")["word"].to_list()
        self._entries = entries.filter(pl.col("head").str.head(1) <= LAST_CLASS)
        self.codes = {level: self._filed(level)["code"].unique().sort().to_list() for level in LEVELS}
        self.members = cache(self._members)

    def by_size(self, words: int) -> Scores:
        """The paper's baseline: the same ranking for every word, largest category first."""
        sizes = {level: self._filed(level)["code"].value_counts().sort("code")["count"].to_numpy() for level in LEVELS}
        return {level: (self.codes[level], np.tile(sizes[level] / sizes[level].sum(), (words, 1))) for level in LEVELS}

    def _members(self, level: str, keep_duplicates: bool) -> sparse.csr_array:
        """(categories, word ids). A duplicate is a word filed in more than one category of the level."""
        filed = self._filed(level)
        filed = filed if keep_duplicates else filed.filter(pl.len().over("word") == 1)
        rows, ids = matrices.positions(filed["code"], self.codes[level]), matrices.positions(filed["word"], self.vocabulary)
        shape = (len(self.codes[level]), len(self.vocabulary))
        return matrices.count(rows[ids >= 0], ids[ids >= 0], shape).astype(np.float64)

    def _filed(self, level: str) -> pl.DataFrame:
        return self._entries.select("word", code=pl.col("head").str.head(LEVELS[level])).unique()


def cooccurrences(db: Database, region: str, domain: str | None = None) -> sparse.csr_array:
    """(word ids, word ids) one region's counts. Doubles hold them exactly, so sums do not depend on order."""
    pairs = db.arrow("placing/pairs", region=region, domain=domain)
    low, high, high_as_context, low_as_context = (column.to_numpy() for column in pairs.columns)
    counts = np.append(high_as_context, low_as_context)
    at = np.flatnonzero(counts)
    size = db.value("select count(*) from words")
    matrix = sparse.coo_array((counts[at].astype(np.float64), (np.append(low, high)[at], np.append(high, low)[at])), (size, size))
    matrix.has_canonical_format = True  # spares a sort: products add up repeated entries anyway
    return matrix.tocsr()


def rank(
    categories: Categories, words: list[str], own: sparse.csr_array, source: sparse.csr_array, *, keep_duplicates: bool = False
) -> Scores:
    """Cosines of the words' vectors in `own` with category vectors pooled from `source`."""
    ids = matrices.positions(words, categories.vocabulary)
    at = np.flatnonzero(ids >= 0)
    targets = matrices.count(at, ids[at], (len(words), own.shape[0])) @ own

    def cosines(level: str) -> tuple[list[str], np.ndarray]:
        pooled = categories.members(level, keep_duplicates) @ source
        products = (pooled @ targets.T.tocsr()).toarray().T
        return categories.codes[level], products / np.maximum(np.outer(_lengths(targets), _lengths(pooled)), 1)

    return dict(zip(LEVELS, thread_map(cosines, LEVELS), strict=True))


def _lengths(vectors: sparse.csr_array) -> np.ndarray:
    return np.sqrt(np.bincount(matrices.row_of(vectors), vectors.data**2, vectors.shape[0]))
