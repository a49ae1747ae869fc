"""The words that vote, of thesaurus and dictionaries: their heads, spellings, glosses and contexts."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
import polars as pl
from scipy import sparse

from pylex.corpus.segmenter import code_points
from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.parallel import thread_map, together
from pylex.placing.descriptions import by_rare_terms
from pylex.text.tags import TAGS
from pylex.vectors.glossary import Glossary
from pylex.vectors.space import Index, Vectors

_LEAST_WEIGHT = 0.012  # in a centroid; lighter features cost time and add nothing
_FIRST, _LAST, _PAIR, _FIRST_PAIR, _LAST_PAIR = (kind << 44 for kind in range(1, 6))


def voting_entries(db: Database) -> pl.DataFrame:
    """`word`, `code` and `head` of the thesaurus's entries and of those that a dictionary `is_listed` in."""
    original, listed = db.frame("placing/thesaurus"), db.frame("placing/listed")
    return pl.concat([original.with_columns(is_listed=False), listed.with_columns(is_listed=True)])


@dataclass(frozen=True)
class Heads:
    codes: list[str]  # sorted, so that a subclass's heads stand together

    @classmethod
    def of(cls, entries: pl.DataFrame) -> "Heads":
        return cls(entries["head"].unique().sort().to_list())

    @cached_property
    def subclasses(self) -> list[str]:
        return sorted({code[:2] for code in self.codes})

    @cached_property
    def subclass(self) -> np.ndarray:
        return matrices.positions([code[:2] for code in self.codes], self.subclasses)

    @cached_property
    def top_class(self) -> np.ndarray:
        """(heads,) the number of the class, which the first letter of a code names."""
        return np.unique([code[0] for code in self.codes], return_inverse=True)[1]

    def by_subclass(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, np.flatnonzero(np.diff(self.subclass, prepend=-1)), axis=-1)


@dataclass(frozen=True)
class Spellings:
    """TF-IDF of characters and of their pairs, with those at either end marked."""

    keys: np.ndarray  # sorted
    weights: np.ndarray
    transposed: sparse.csr_array  # (keys, words)
    first: np.ndarray  # (words,) code points
    last: np.ndarray
    length: np.ndarray

    @classmethod
    def of(cls, words: list[str]) -> "Spellings":
        rows, found = _marks(words)
        keys, columns = np.unique(found, return_inverse=True)
        counts = matrices.count(rows, columns, (len(words), len(keys)))
        weights = np.log(1 + len(words) / np.bincount(counts.indices)).astype(np.float32)
        weights *= _emphasis(keys)
        return cls(keys, weights, _weighted(counts, weights).T.tocsr(), *ends(words))

    def similarity(self, words: list[str]) -> sparse.csr_array:
        rows, found = _marks(words)
        columns = np.minimum(np.searchsorted(self.keys, found), len(self.keys) - 1)
        is_known = self.keys[columns] == found
        counts = matrices.count(rows[is_known], columns[is_known], (len(words), len(self.keys)))
        known = matrices.with_values(counts, counts.data * self.weights[counts.indices])
        # A mark that no voter has still counts in the length, as the rarest. Otherwise a new word would seem
        # closer to its neighbours than the hidden words that the ranker learnt from.
        unknown = np.log(1 + len(self.length)) * _emphasis(found[~is_known])
        squares = known.power(2).sum(axis=1) + np.bincount(rows[~is_known], unknown**2, len(words))
        known.data /= np.sqrt(squares)[matrices.row_of(known)]
        return known @ self.transposed


@dataclass(frozen=True)
class Reference:
    """The words with vectors come first. A word that is left out keeps its row, with no heads in it."""

    heads: Heads
    words: list[str]
    senses: sparse.csr_array  # (words, heads); a row adds up to 1
    spellings: Spellings
    vectors: Vectors
    by_context: Index
    glosses: sparse.csr_array  # (words, terms)
    by_gloss: sparse.csr_array  # (terms, words)
    tags: np.ndarray  # (words with vectors, TAGS)
    is_new: np.ndarray  # (words,) whether the original thesaurus lacks it

    @classmethod
    def of(
        cls,
        entries: pl.DataFrame,
        heads: Heads,
        words: list[str],
        vectors: Vectors,
        is_rare: np.ndarray,
        glossary: Glossary | None = None,
        tags: np.ndarray | None = None,
    ) -> "Reference":
        """From the columns `word` and `head` of `entries`, and the vectors and tags of some `words`."""
        known = entries["word"].unique().sort()
        at = matrices.positions(known, words)
        ordered = pl.concat([known.filter(at >= 0), known.filter(at < 0)]).to_list()
        pairs = entries.unique(["word", "head"])
        rows, columns = (
            matrices.positions(pairs["word"], ordered),
            matrices.positions(pairs["head"], heads.codes),
        )
        senses = matrices.count(rows, columns, (len(ordered), len(heads.codes)))
        senses = matrices.with_values(senses, 1 / np.diff(senses.indptr)[matrices.row_of(senses)])
        if not np.array_equal(at[at >= 0], np.arange(len(vectors))):  # a stored model is in order already
            vectors = vectors[at[at >= 0]]
        tags = np.zeros((len(vectors), len(TAGS)), np.float32) if tags is None else tags[at[at >= 0]]
        original = entries.filter(~pl.col("is_listed")) if "is_listed" in entries.columns else entries
        spellings, by_context, glosses = together(
            partial(Spellings.of, ordered),
            partial(Index, vectors, is_rare),
            partial((glossary or Glossary.empty()).of, ordered),
        )
        is_new = matrices.positions(ordered, original["word"]) < 0
        return cls(
            heads,
            ordered,
            senses,
            spellings,
            vectors,
            by_context,
            glosses,
            by_rare_terms(glosses),
            tags,
            is_new,
        )

    def without(self, words: list[str]) -> "Reference":
        is_kept = np.ones(len(self.words), bool)
        at = matrices.positions(words, self.words)
        is_kept[at[at >= 0]] = False
        return replace(self, senses=matrices.keep(self.senses, is_kept[matrices.row_of(self.senses)]))

    @cached_property
    def is_present(self) -> np.ndarray:
        return np.diff(self.senses.indptr) > 0

    @cached_property
    def index(self) -> dict[str, int]:
        return {self.words[row]: row for row in np.flatnonzero(self.is_present).tolist()}

    @cached_property
    def attested_senses(self) -> sparse.csr_array:
        return self.senses[: len(self.vectors)]

    @cached_property
    def members(self) -> sparse.csr_array:
        return self.senses.T.tocsr()

    @cached_property
    def sizes(self) -> np.ndarray:
        """(heads, 2) how many words each head has, and how many of them the corpora attest."""
        return np.column_stack([self.senses.sum(axis=0), self.attested_senses.sum(axis=0)])

    @cached_property
    def centroids(self) -> list[sparse.csr_array]:
        """For each view, (columns, heads): the sum of a head's members, at about unit length."""
        members = self.attested_senses.T.tocsr()
        views = (self.vectors.position, self.vectors.window)
        return list(thread_map(lambda view: _damped(members @ view).T.tocsr(), views))

    @cached_property
    def gloss_centroids(self) -> sparse.csr_array:
        """(terms, heads)"""
        return _damped(self.members @ self.glosses).T.tocsr()

    @cached_property
    def new_sizes(self) -> np.ndarray:
        """(heads,) how many new words each head has drawn."""
        return self.members @ self.is_new.astype(np.float32)

    @cached_property
    def head_tags(self) -> np.ndarray:
        """(heads, TAGS) the parts of speech of a head's members, smoothed with its subclass's."""
        sums = self.attested_senses.T @ self.tags
        wider = self.heads.by_subclass(sums.T).T + 0.01
        sums += 2 * (wider / wider.sum(axis=1, keepdims=True))[self.heads.subclass]
        return sums / sums.sum(axis=1, keepdims=True)

    @cached_property
    def regression(self) -> np.ndarray:
        """(dimensions, heads) a ridge regression from dense vectors to heads."""
        present = self.vectors.dense[self.is_present[: len(self.vectors)]]
        gram = (present.T @ present).astype(np.float64) + 1.5 * np.eye(present.shape[1])
        return np.linalg.solve(gram, (self.attested_senses.T @ self.vectors.dense).T).astype(np.float32)

    def prepare(self) -> None:
        """Work out the cached parts side by side, before many threads ask for them at once."""
        together(
            lambda: (self.centroids, self.head_tags),
            lambda: (self.regression, self.index, self.gloss_centroids, self.sizes),
        )


def _damped(sums: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrices.with_values(sums, sums.data**2).sum(axis=1) + 0.5)
    weights = sums.data / np.repeat(lengths, np.diff(sums.indptr))
    return matrices.keep(matrices.with_values(sums, weights), weights > _LEAST_WEIGHT)


def ends(words: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each word's first character, last character and length."""
    characters, length = code_points("".join(words)), np.fromiter(map(len, words), np.int64, len(words))
    return characters[length.cumsum() - length], characters[length.cumsum() - 1], length


def _marks(words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    characters = code_points("".join(words)).astype(np.int64)
    length = np.fromiter(map(len, words), np.int64, len(words))
    word = np.repeat(np.arange(len(words)), length)
    is_first, is_last = np.diff(word, prepend=-1) > 0, np.diff(word, append=len(words)) > 0
    pairs = characters << 22 | np.roll(characters, -1)
    marks = [
        (characters, np.ones(len(word), bool)),
        (characters | _FIRST, is_first),
        (characters | _LAST, is_last),
        (pairs | _PAIR, ~is_last & (length[word] > 2)),
        (pairs | _FIRST_PAIR, is_first & ~is_last),
        (pairs | _LAST_PAIR, np.roll(is_last, -1) & ~is_last),
    ]
    return np.concatenate([word[has] for _, has in marks]), np.concatenate([keys[has] for keys, has in marks])


def _emphasis(marks: np.ndarray) -> np.ndarray:
    """The head of a compound comes last."""
    return np.where(np.isin(marks >> 44 << 44, [_LAST, _LAST_PAIR]), 1.3, 1)


def _weighted(counts: sparse.csr_array, weights: np.ndarray) -> sparse.csr_array:
    return matrices.unit_sparse_rows(matrices.with_values(counts, counts.data * weights[counts.indices]))
