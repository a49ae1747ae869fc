"""Words as vectors of the terms in their English glosses."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.database.connection import Database
from pylex.learning import matrices


@dataclass(frozen=True)
class Glossary:
    """TF-IDF of the English glosses of some words."""

    terms: np.ndarray  # sorted, as `vectors/gloss_terms` numbers them
    weights: np.ndarray  # (terms,)
    words: np.ndarray  # those that have a gloss, as one string with a line for each
    vectors: sparse.csr_array  # (words, terms)

    @classmethod
    def read(cls, db: Database, words: list[str]) -> "Glossary":
        found = db.frame("vectors/gloss_terms", wanted=_wanted(words), with_concepts=True)
        terms, counts = np.unique(found["term"].to_numpy(), return_counts=True)
        glossed = found["word"].unique().sort().to_list()
        weights = np.log(1 + len(glossed) / counts).astype(np.float32)
        vectors = _vectors(found, glossed, terms, weights)
        vectors = matrices.with_values(vectors, matrices.half_precision(vectors.data))
        return cls(terms, weights, np.frombuffer("\n".join(glossed).encode(), np.uint8), vectors)

    @classmethod
    def empty(cls) -> "Glossary":
        nothing = sparse.csr_array((0, 0), dtype=np.float32)
        return cls(np.zeros(0, np.uint64), np.zeros(0, np.float32), np.zeros(0, np.uint8), nothing)

    def of(self, words: list[str]) -> sparse.csr_array:
        """(words, terms); the row of a word without a gloss is empty."""
        return rows_at(self.vectors, matrices.positions(words, self.words.tobytes().decode().splitlines()))

    def look_up(self, db: Database, words: list[str]) -> sparse.csr_array:
        """The same for any distinct words, from the dictionaries' entries alone."""
        found = db.frame("vectors/gloss_terms", wanted=_wanted(words), with_concepts=False)
        return _vectors(found, words, self.terms, self.weights)


def _vectors(
    found: pl.DataFrame, words: list[str], terms: np.ndarray, weights: np.ndarray
) -> sparse.csr_array:
    """Rows of length 1, less the terms that the glossary lacks. Those count as the rarest."""
    numbered = pl.DataFrame({"term": terms}).with_row_index("column")
    found = found.sort("word", "term").join(numbered, on="term", how="left", maintain_order="left")
    rows = matrices.positions(found["word"], words)
    columns = found["column"].fill_null(len(terms)).to_numpy().astype(np.int32)
    values = found["weight"].to_numpy() * np.append(weights, weights.max(initial=1))[columns]
    values = (values / np.sqrt(np.bincount(rows, values**2))[rows]).astype(np.float32)
    at = np.flatnonzero(columns < len(terms))
    return sparse.csr_array((values[at], (rows[at], columns[at])), (len(words), len(terms)))


def rows_at(matrix: sparse.csr_array, rows: np.ndarray) -> sparse.csr_array:
    """These rows, where -1 gives an empty one."""
    at = np.flatnonzero(rows >= 0)
    return matrices.count(at, rows[at], (len(rows), matrix.shape[0])) @ matrix


def _wanted(words: list[str]) -> pl.DataFrame:
    return pl.DataFrame({"word": words}, {"word": pl.String})
