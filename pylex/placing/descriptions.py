"""What is known of a word besides its spelling and contexts: its glosses and its parts of speech."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.text.tags import TAGS
from pylex.vectors.glossary import Glossary, rows_at

_LONGEST_PART = 6  # characters
_COMMON = 1500  # words. A term of more glosses, such as "to", finds no neighbours, and only costs time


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
        vectors = glossary.look_up(db, strings)
        glossed = {strings[row]: row for row in np.flatnonzero(np.diff(vectors.indptr)).tolist()}

        def first_glossed(choices: list[list[str]]) -> sparse.csr_array:
            rows = [next((glossed[part] for part in parts if part in glossed), -1) for parts in choices]
            return rows_at(vectors, np.array(rows, np.int64))

        own = first_glossed([[word] for word in words])
        return cls(own, first_glossed(prefixes), first_glossed(suffixes), tag_shares(db, words))

    def __getitem__(self, rows: np.ndarray | slice) -> "Descriptions":
        return Descriptions(
            self.gloss[rows], self.prefix_gloss[rows], self.suffix_gloss[rows], self.tags[rows]
        )


def tag_shares(db: Database, words: list[str]) -> np.ndarray:
    """(words, TAGS) each part of speech's share of a word's uses; all zeros for a word without any."""
    distinct = sorted(set(words))
    found = db.frame("placing/tag_counts", wanted=pl.DataFrame({"word": distinct}, {"word": pl.String}))
    counts = np.zeros((len(distinct), len(TAGS)), np.float32)
    counts[matrices.positions(found["word"], distinct), found["tag_id"].to_numpy()] = found["frequency"]
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return matrices.half_precision(shares[matrices.positions(words, distinct)])
