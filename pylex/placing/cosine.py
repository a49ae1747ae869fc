"""Kwong and Tsou's (2008) method: the cosine between a word's vector and each category's."""

import numpy as np
import polars as pl
from scipy import sparse

from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.parallel import thread_map
from pylex.placing.fitting import LAST_CLASS
from pylex.placing.rankings import Scores

LEVELS = {"subclass": 2, "head": 4}  # and the length of their codes
_BATCH = 4_000_000  # pairs read at once


class Categories:
    """The subclasses and heads of classes A to J, from the rows of `placing/thesaurus`."""

    def __init__(self, entries: pl.DataFrame, hidden: list[str] | None = None) -> None:
        entries = entries.filter(pl.col("head").str.head(1) <= LAST_CLASS)
        filed = {
            level: entries.select("word", code=pl.col("head").str.head(width)).unique()
            for level, width in LEVELS.items()
        }
        self.codes = {level: rows["code"].unique().sort().to_list() for level, rows in filed.items()}
        self._filed = {
            level: rows.filter(~pl.col("word").is_in(hidden or [])) for level, rows in filed.items()
        }

    def by_size(self, words: int) -> Scores:
        """The paper's baseline: the same ranking for every word, largest category first."""
        found = {}
        for level, codes in self.codes.items():
            sizes = np.bincount(matrices.positions(self._filed[level]["code"], codes), minlength=len(codes))
            found[level] = codes, np.tile(sizes / max(sizes.sum(), 1), (words, 1))
        return found

    def members(self, vocabulary: pl.Series, keep_duplicates: bool) -> list[sparse.csr_array]:
        """For each level, (categories, word ids). A duplicate is in several categories of the level."""
        found = []
        for level, codes in self.codes.items():
            filed = self._filed[level].filter(keep_duplicates | (pl.len().over("word") == 1))
            found.append(
                _selector(matrices.positions(filed["code"], codes), len(codes), filed["word"], vocabulary)
            )
        return found

    def cosines(self, targets: sparse.csr_array, pooled: list[sparse.csr_array]) -> Scores:
        """Between the words' vectors and each level's category vectors."""
        lengths = _lengths(targets)

        def of_level(vectors: sparse.csr_array) -> np.ndarray:
            columns, lengths_there = vectors.T.tocsr(), _lengths(vectors)
            found = np.zeros((len(lengths), len(lengths_there)), np.float32)
            for block in (slice(at, at + 16) for at in range(0, len(lengths), 16)):
                products = matrices.dense_product(targets[block], columns)
                found[block] = products / np.maximum(np.outer(lengths[block], lengths_there), 1)
            return found

        return {
            level: (self.codes[level], cosines)
            for level, cosines in zip(LEVELS, thread_map(of_level, pooled), strict=True)
        }


def targets(words: pl.Series, vocabulary: pl.Series) -> sparse.csr_array:
    return _selector(np.arange(len(words)), len(words), words, vocabulary)


def vectors(
    db: Database, region: str, domain: str | None, selectors: list[sparse.csr_array]
) -> list[sparse.csr_array]:
    """For each selector, the summed co-occurrence vectors of the words that its rows select.

    Doubles hold the counts exactly, so the sums do not depend on the order of the pairs.
    """
    size = selectors[0].shape[1]
    sums = [sparse.csr_array((selector.shape[0], size)) for selector in selectors]
    is_wanted = np.bincount(np.concatenate([selector.indices for selector in selectors]), minlength=size) > 0
    for pairs in db.batches("placing/pairs", _BATCH, region=region, domain=domain):
        low, high, high_as_context, low_as_context = (column.to_numpy() for column in pairs.columns)
        up, down = (
            np.flatnonzero(is_wanted[word] & (counts > 0))
            for word, counts in ((low, high_as_context), (high, low_as_context))
        )
        values = np.append(high_as_context[up], low_as_context[down]).astype(np.float64)
        matrix = sparse.coo_array(
            (values, (np.append(low[up], high[down]), np.append(high[up], low[down]))), (size, size)
        )
        matrix.has_canonical_format = True  # spares a sort: products add up repeated entries anyway
        matrix = matrix.tocsr()
        for number, product in enumerate(thread_map(matrix.__rmatmul__, selectors)):
            sums[number] = sums[number] + product if sums[number].nnz else product
    return sums


def rank(
    db: Database,
    words: pl.Series,
    region: str,
    *,
    source: str | None = None,
    domain: str | None = None,
    keep_duplicates: bool = False,
) -> Scores:
    """Cosines for a region's words, with category vectors from the region `source`, by default its own."""
    vocabulary, categories = db.frame("words/vocabulary")["word"], Categories(db.frame("placing/thesaurus"))
    members = categories.members(vocabulary, keep_duplicates)
    if source in (None, region):
        own, *pooled = vectors(db, region, domain, [targets(words, vocabulary), *members])
    else:
        (own,), pooled = (
            vectors(db, region, domain, [targets(words, vocabulary)]),
            vectors(db, str(source), domain, members),
        )
    return categories.cosines(own, pooled)


def _selector(rows: np.ndarray, size: int, words: pl.Series, vocabulary: pl.Series) -> sparse.csr_array:
    wanted = pl.DataFrame({"row": rows, "word": words})
    found = vocabulary.to_frame("word").with_row_index().join(wanted, on="word")
    return matrices.count(found["row"].to_numpy(), found["index"].to_numpy(), (size, len(vocabulary))).astype(
        np.float64
    )


def _lengths(rows: sparse.csr_array) -> np.ndarray:
    return np.sqrt([values @ values for values in np.split(rows.data, rows.indptr[1:])[:-1]])
