"""What is known of a word besides its spelling and contexts: its glosses and its parts of speech."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.text.tags import TAGS

_LONGEST_PART = 6  # characters
_COMMON = 1500  # words. A term of more glosses, such as "to", finds no neighbours, and only costs time


@dataclass(frozen=True)
class Glossary:
    """TF-IDF of the English glosses of the words that vote."""

    terms: np.ndarray  # sorted, as `placing/gloss_terms` numbers them
    weights: np.ndarray  # (terms,)
    words: np.ndarray  # those that have a gloss, as one string with a line for each
    vectors: sparse.csr_array  # (words, terms)

    @classmethod
    def read(cls, db: Database, words: list[str]) -> "Glossary":
        found = db.frame("placing/gloss_terms", wanted=_wanted(words), with_concepts=True)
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
        return _rows(self.vectors, matrices.positions(words, self.words.tobytes().decode().splitlines()))


def by_rare_terms(glosses: sparse.csr_array) -> sparse.csr_array:
    """(terms, words) for finding the words with a similar gloss."""
    counts = np.bincount(glosses.indices, minlength=glosses.shape[1])
    return matrices.keep(glosses, counts[glosses.indices] <= _COMMON).T.tocsr()


@dataclass(frozen=True)
class Descriptions:
    """Of words that are to be ranked. A concept's gloss is never among them, since it comes with a head."""

    gloss: sparse.csr_array  # (words, terms)
    prefix_gloss: sparse.csr_array  # that of the longest proper prefix that has one
    suffix_gloss: sparse.csr_array
    tags: np.ndarray  # (words, TAGS)

    @classmethod
    def read(cls, db: Database, glossary: Glossary, words: list[str]) -> "Descriptions":
        sizes = [range(min(len(word) - 1, _LONGEST_PART), 0, -1) for word in words]
        prefixes = [[word[:size] for size in row] for word, row in zip(words, sizes, strict=True)]
        suffixes = [[word[-size:] for size in row] for word, row in zip(words, sizes, strict=True)]
        strings = sorted({*words, *(part for parts in prefixes + suffixes for part in parts)})
        found = db.frame("placing/gloss_terms", wanted=_wanted(strings), with_concepts=False)
        vectors = _vectors(found, strings, glossary.terms, glossary.weights)
        glossed = {strings[row]: row for row in np.flatnonzero(np.diff(vectors.indptr)).tolist()}

        def first_glossed(choices: list[list[str]]) -> sparse.csr_array:
            rows = [next((glossed[part] for part in parts if part in glossed), -1) for parts in choices]
            return _rows(vectors, np.array(rows, np.int64))

        own = first_glossed([[word] for word in words])
        return cls(own, first_glossed(prefixes), first_glossed(suffixes), tag_shares(db, words))

    def __getitem__(self, rows: np.ndarray | slice) -> "Descriptions":
        return Descriptions(
            self.gloss[rows], self.prefix_gloss[rows], self.suffix_gloss[rows], self.tags[rows]
        )


def tag_shares(db: Database, words: list[str]) -> np.ndarray:
    """(words, TAGS) each part of speech's share of a word's uses; all zeros for a word without any."""
    distinct = sorted(set(words))
    found = db.frame("placing/tag_counts", wanted=_wanted(distinct))
    counts = np.zeros((len(distinct), len(TAGS)), np.float32)
    counts[matrices.positions(found["word"], distinct), found["tag_id"].to_numpy()] = found["frequency"]
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return matrices.half_precision(shares[matrices.positions(words, distinct)])


def _vectors(
    found: pl.DataFrame, words: list[str], terms: np.ndarray, weights: np.ndarray
) -> sparse.csr_array:
    """Rows of length 1, less the terms that no voter has. Those count as the rarest."""
    numbered = pl.DataFrame({"term": terms}).with_row_index("column")
    found = found.sort("word", "term").join(numbered, on="term", how="left", maintain_order="left")
    rows = matrices.positions(found["word"], words)
    columns = found["column"].fill_null(len(terms)).to_numpy().astype(np.int32)
    values = found["weight"].to_numpy() * np.append(weights, weights.max(initial=1))[columns]
    values = (values / np.sqrt(np.bincount(rows, values**2))[rows]).astype(np.float32)
    at = np.flatnonzero(columns < len(terms))
    return sparse.csr_array((values[at], (rows[at], columns[at])), (len(words), len(terms)))


def _rows(matrix: sparse.csr_array, rows: np.ndarray) -> sparse.csr_array:
    """These rows, where -1 gives an empty one."""
    at = np.flatnonzero(rows >= 0)
    return matrices.count(at, rows[at], (len(rows), matrix.shape[0])) @ matrix


def _wanted(words: list[str]) -> pl.DataFrame:
    return pl.DataFrame({"word": words}, {"word": pl.String})
