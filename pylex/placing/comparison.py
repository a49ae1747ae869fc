"""How some words resemble the thesaurus's own: the work that several signals and features share."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from pylex.learning import matrices
from pylex.placing.descriptions import Descriptions
from pylex.placing.reference import Reference, ends
from pylex.vectors.space import Vectors


@dataclass(frozen=True)
class Queries:
    words: list[str]
    vectors: Vectors
    uses: np.ndarray  # (words,) how many uses the vectors rest on
    descriptions: Descriptions

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, rows: slice) -> "Queries":
        return Queries(self.words[rows], self.vectors[rows], self.uses[rows], self.descriptions[rows])


@dataclass(frozen=True)
class Pairs:
    """Each word with each reference word that shares a character: the entries of `by_spelling`."""

    spelling: np.ndarray  # (pairs,) similarity
    context: np.ndarray  # (pairs,) similarity, never negative
    gloss: np.ndarray  # (pairs,) similarity
    is_new: np.ndarray  # whether the reference word is a new one
    has_same_first: np.ndarray
    has_same_last: np.ndarray
    has_same_length: np.ndarray  # lengths from 4 up count as one


@dataclass(frozen=True)
class Comparison:
    reference: Reference
    queries: Queries
    # (words, attested reference words + 1) similarity, 1 for the nearest. The last column stands for every
    # reference word that has no vector.
    by_context: np.ndarray
    nearest: np.ndarray  # (words,) the similarity of the nearest, before it was scaled to 1
    by_spelling: sparse.csr_array  # (words, reference words)
    pairs: Pairs
    by_gloss: sparse.csr_array  # (words, reference words)
    length: np.ndarray  # (words,)
    prefix: np.ndarray  # (words,) the row of the longest proper prefix in the thesaurus, or -1
    suffix: np.ndarray


def compare(reference: Reference, queries: Queries) -> Comparison:
    attested = len(reference.vectors)
    by_context = np.zeros((len(queries), attested + 1), np.float32)
    np.multiply(
        reference.by_context.similarity(queries.vectors),
        reference.is_present[:attested],
        out=by_context[:, :-1],
    )
    nearest = by_context.max(axis=1)
    by_context /= np.maximum(nearest, 1e-6)[:, None]

    spellings = reference.spellings
    by_spelling = spellings.similarity(queries.words)
    ours, theirs = matrices.row_of(by_spelling), by_spelling.indices
    first, last, length = ends(queries.words)
    by_gloss = queries.descriptions.gloss @ reference.by_gloss
    pairs = Pairs(
        gloss=by_gloss.toarray()[ours, theirs],
        is_new=reference.is_new[theirs],
        spelling=by_spelling.data,
        context=np.maximum(by_context[ours, np.minimum(theirs, attested)], 0),
        has_same_first=first[ours] == spellings.first[theirs],
        has_same_last=last[ours] == spellings.last[theirs],
        has_same_length=np.minimum(length, 4)[ours] == np.minimum(spellings.length[theirs], 4),
    )
    prefix = _inner_words(reference, queries.words, at_end=False)
    suffix = _inner_words(reference, queries.words, at_end=True)
    return Comparison(
        reference, queries, by_context, nearest, by_spelling, pairs, by_gloss, length, prefix, suffix
    )


def _inner_words(reference: Reference, words: list[str], *, at_end: bool) -> np.ndarray:
    index = reference.index

    def longest(word: str) -> int:
        parts = (word[-size:] if at_end else word[:size] for size in range(min(len(word) - 1, 8), 0, -1))
        return next((index[part] for part in parts if part in index), -1)

    return np.array([longest(word) for word in words], np.int64)
