"""Context vectors. They are fitted without the thesaurus, so they can leak nothing from it."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import polars as pl
from scipy import sparse

from pylex.corpus.usage import OFFSETS, Uses
from pylex.learning import matrices
from pylex.parallel import thread_map, together
from pylex.text.tags import IS_OPEN, TAG, TAGS

RANK = 128  # of each view
CONTEXTS = 12_000  # the commonest words are features by themselves; the others count by their tag
_NEAR = np.flatnonzero(abs(OFFSETS) <= 2)
_BASIS_WORDS = 20_000
_RARE_SHARE = 0.03  # of the words. A feature that fewer have is matched exactly, since low rank loses it
_RARE_WEIGHT = 4.0
_LEAST_WEIGHT = 0.03  # lighter features cost time and add nothing

# Counts in two views: the word at each of -2 to +2, and the open-class words anywhere within 5.
Counts = tuple[sparse.csr_array, sparse.csr_array]


@dataclass(frozen=True)
class Columns:
    """Which column each word has as a neighbour."""

    words: np.ndarray  # (contexts,) the words with a column of their own
    own: np.ndarray  # (word ids + 1,) its column, or its tag's; the last entry is the sentence boundary
    is_open: np.ndarray  # (word ids + 1,)

    @classmethod
    def of(cls, vocabulary: pl.DataFrame, words: np.ndarray | None = None) -> "Columns":
        """From the rows of `vectors/context_words`, and the words of an earlier fit if there is one."""
        if words is None:
            is_kept = (pl.col("tag_id") != TAG["number"]) & (pl.col("word").str.len_chars() <= 8)
            words = np.array(
                vocabulary.filter(is_kept, pl.col("total") >= 3)["word"].head(CONTEXTS).to_list(), str
            )
        ids, tags = vocabulary["word_id"].to_numpy(), vocabulary["tag_id"].to_numpy().astype(np.int32)
        column = matrices.positions(vocabulary["word"], words.tolist())
        own = np.full(ids.max(initial=0) + 2, len(words) + len(TAGS), np.int32)
        own[ids] = np.where(column >= 0, column, len(words) + tags)
        is_open = np.zeros(len(own), bool)
        is_open[ids] = (column >= 0) & IS_OPEN[tags]
        return cls(words, own, is_open)

    @property
    def width(self) -> int:
        return len(self.words) + len(TAGS) + 1

    def count(self, uses: Uses, rows: np.ndarray, size: int) -> Counts:
        """The contexts of each use, added up in the row that `rows` gives it."""
        by_position, by_window = together(
            *(partial(view, uses, rows, size) for view in (self.by_position, self.by_window))
        )
        return by_position, by_window

    def by_position(self, uses: Uses, rows: np.ndarray, size: int) -> sparse.csr_array:
        columns = (
            self.own.take(uses.around[_NEAR]) + self.width * np.arange(len(_NEAR), dtype=np.int32)[:, None]
        )
        return matrices.count(np.tile(rows, len(_NEAR)), columns.ravel(), (size, len(_NEAR) * self.width))

    def by_window(self, uses: Uses, rows: np.ndarray, size: int) -> sparse.csr_array:
        columns = np.where(self.is_open, self.own, -1).take(uses.around).ravel()
        at = np.flatnonzero(columns >= 0)
        return matrices.count(rows.take(at, mode="wrap") if len(at) else at, columns[at], (size, self.width))


@dataclass(frozen=True)
class Vectors:
    """Words' contexts, in low rank and in full. A word without uses is all zeros."""

    dense: np.ndarray  # (words, 2 * RANK), of length 1
    position: sparse.csr_array  # (words, columns) PPMI
    window: sparse.csr_array

    def __len__(self) -> int:
        return len(self.dense)

    def __getitem__(self, rows: np.ndarray | slice) -> "Vectors":
        return Vectors(self.dense[rows], self.position[rows], self.window[rows])

    def or_blank(self, rows: np.ndarray) -> "Vectors":
        """These rows, where -1 gives a word without uses."""
        at = np.flatnonzero(rows >= 0)
        choice = matrices.count(at, rows[at], (len(rows), len(self)))
        return Vectors(choice @ self.dense, choice @ self.position, choice @ self.window)

    def stacked(self, other: "Vectors") -> "Vectors":
        pairs = ([self.position, other.position], [self.window, other.window])
        return Vectors(
            np.vstack([self.dense, other.dense]), *(sparse.vstack(pair, format="csr") for pair in pairs)
        )


class Index:
    """Words that others are compared with."""

    def __init__(self, vectors: Vectors, is_rare: np.ndarray) -> None:
        self._dense = vectors.dense.T
        self._rare = (
            _RARE_WEIGHT * matrices.keep(vectors.position, is_rare[vectors.position.indices]).T.tocsr()
        )

    def similarity(self, vectors: Vectors) -> np.ndarray:
        """(vectors, indexed words)"""
        found = vectors.dense @ self._dense
        found += matrices.dense_product(vectors.position, self._rare)
        return found


@dataclass(frozen=True)
class Projection:
    """From one view's counts to PPMI, and on to its principal axes."""

    chances: np.ndarray  # (columns,)
    axes: np.ndarray  # (columns, RANK)
    is_rare: np.ndarray  # (columns,)

    @classmethod
    def fit(cls, counts: sparse.csr_array) -> "Projection":
        # Doubling the chances shifts the PPMI down, which drops the many features that say next to nothing.
        chances = 2 * matrices.column_chances(counts)
        common = _weights(counts[np.argsort(-counts.sum(axis=1), kind="stable")[:_BASIS_WORDS]], chances)
        axes, values = matrices.principal_axes(common, RANK)
        # Evening out the axes keeps the few strongest from drowning the distinctions in the rest.
        axes = np.pad(axes / np.sqrt(values), ((0, 0), (0, RANK - len(values))))
        is_rare = np.bincount(common.indices, minlength=counts.shape[1]) <= max(
            _RARE_SHARE * common.shape[0], 20
        )
        return cls(chances, matrices.half_precision(axes), is_rare)

    def apply(self, counts: sparse.csr_array) -> tuple[np.ndarray, sparse.csr_array]:
        weights = _weights(counts, self.chances)
        return matrices.unit_rows(weights @ self.axes), matrices.with_values(
            weights, matrices.half_precision(weights.data)
        )


@dataclass(frozen=True)
class Space:
    contexts: np.ndarray  # `Columns.words`
    position: Projection
    window: Projection

    @classmethod
    def fit(cls, columns: Columns, counts: Counts) -> "Space":
        return cls(columns.words, *thread_map(Projection.fit, counts))

    def vectors(self, counts: Counts) -> Vectors:
        dense, full = zip(
            *together(partial(self.position.apply, counts[0]), partial(self.window.apply, counts[1])),
            strict=True,
        )
        return Vectors(matrices.half_precision(np.hstack(dense) / np.float32(2**0.5)), *full)

    def telling(self, by_window: sparse.csr_array, n: int) -> list[list[str]]:
        """Each row's contexts that are both frequent and peculiar to it."""
        by_window = matrices.keep(by_window, by_window.data >= 1)
        scores = matrices.ppmi(by_window, self.window.chances).data * np.log(by_window.data + 0.1)
        order = np.lexsort((-scores, matrices.row_of(by_window)))
        rows = (order[start : min(start + n, end)] for start, end in pairwise(by_window.indptr))
        return [self.contexts[by_window.indices[row[scores[row] > 0]]].tolist() for row in rows]


def _weights(counts: sparse.csr_array, chances: np.ndarray) -> sparse.csr_array:
    weights = matrices.unit_sparse_rows(matrices.ppmi(counts, chances))
    return matrices.keep(weights, weights.data > _LEAST_WEIGHT)
