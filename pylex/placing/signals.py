"""The evidence for each head. Every signal is a vote of filed words that resemble the new one somehow.

To add one, add an entry to `SIGNALS`. It then helps to choose the candidates, and `features` shows it to the
ranker.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from pylex.learning import matrices
from pylex.placing.comparison import Comparison

NEIGHBOURS = 30


@dataclass(frozen=True)
class Signal:
    name: str
    family: str  # the ablation leaves out one family at a time
    weight: float  # in choosing the candidates
    votes: Callable[[Comparison], np.ndarray]  # (words, heads), none negative


def _neighbours(found: Comparison) -> np.ndarray:
    return _nearest_votes(found.by_context[:, :-1], found.reference.attested_senses, NEIGHBOURS)


def _nearest_votes(by_context: np.ndarray, senses: sparse.csr_array, n: int) -> np.ndarray:
    near = matrices.top(by_context, n)
    weights = np.maximum(np.take_along_axis(by_context, near, 1), 0) ** 4
    neighbours = sparse.csr_array(
        (weights.ravel(), near.ravel(), np.arange(len(near) + 1) * near.shape[1]), by_context.shape
    )
    return (neighbours @ senses).toarray()


def _position_centroid(found: Comparison) -> np.ndarray:
    return _centroid_votes(found.queries.vectors.position, found.reference.centroids[0])


def _window_centroid(found: Comparison) -> np.ndarray:
    return _centroid_votes(found.queries.vectors.window, found.reference.centroids[1])


def _regression(found: Comparison) -> np.ndarray:
    return np.maximum(found.queries.vectors.dense @ found.reference.regression, 0) ** 2


def _spelling(found: Comparison) -> np.ndarray:
    return _pair_votes(found, np.square(np.square(found.pairs.spelling)))


def _spelling_and_length(found: Comparison) -> np.ndarray:
    return _pair_votes(found, np.square(found.pairs.spelling) * _length_fit(found))


def _same_first(found: Comparison) -> np.ndarray:
    return _pair_votes(found, _length_fit(found), found.pairs.has_same_first)


def _same_last(found: Comparison) -> np.ndarray:
    return _pair_votes(found, _length_fit(found), found.pairs.has_same_last)


def _prefix_word(found: Comparison) -> np.ndarray:
    return _heads_of(found, found.prefix)


def _suffix_word(found: Comparison) -> np.ndarray:
    return _heads_of(found, found.suffix)


def _spelling_and_context(found: Comparison) -> np.ndarray:
    both = found.pairs.spelling * (found.pairs.context + 0.05)
    return _pair_votes(found, both * both * both)


def _context_and_spelling(found: Comparison) -> np.ndarray:
    return _pair_votes(found, found.pairs.spelling * np.square(np.square(found.pairs.context)))


def _same_first_and_context(found: Comparison) -> np.ndarray:
    return _pair_votes(found, _context_fit(found), found.pairs.has_same_first)


def _same_last_and_context(found: Comparison) -> np.ndarray:
    return _pair_votes(found, _context_fit(found), found.pairs.has_same_last)


def _new_spelling(found: Comparison) -> np.ndarray:
    both = found.pairs.spelling * (found.pairs.context + 0.2)
    return _pair_votes(found, both * both * both, found.pairs.is_new)


def _new_neighbours(found: Comparison) -> np.ndarray:
    rows = np.flatnonzero(found.reference.is_new[: len(found.reference.vectors)])
    return _nearest_votes(found.by_context.take(rows, axis=1), found.reference.senses[rows], NEIGHBOURS // 2)


def _gloss(found: Comparison) -> np.ndarray:
    return _gloss_votes(found, found.by_gloss.data)


def _gloss_and_context(found: Comparison) -> np.ndarray:
    theirs = np.minimum(found.by_gloss.indices, len(found.reference.vectors))
    context = np.maximum(found.by_context[matrices.row_of(found.by_gloss), theirs], 0)
    return _gloss_votes(found, found.by_gloss.data * (context + 0.15))


def _gloss_and_spelling(found: Comparison) -> np.ndarray:
    both = found.pairs.gloss * (found.pairs.spelling + 0.1)
    return _pair_votes(found, both * both, found.pairs.gloss > 0)


def _gloss_centroid(found: Comparison) -> np.ndarray:
    return _by_gloss_centroids(found, found.queries.descriptions.gloss)


def _prefix_gloss(found: Comparison) -> np.ndarray:
    return _by_gloss_centroids(found, found.queries.descriptions.prefix_gloss)


def _suffix_gloss(found: Comparison) -> np.ndarray:
    return _by_gloss_centroids(found, found.queries.descriptions.suffix_gloss)


SIGNALS = [
    Signal("neighbours", "contexts", 3, _neighbours),
    Signal("position centroid", "contexts", 2, _position_centroid),
    Signal("window centroid", "contexts", 1, _window_centroid),
    Signal("regression", "contexts", 1, _regression),
    Signal("spelling", "characters", 2, _spelling),
    Signal("spelling and length", "characters", 1, _spelling_and_length),
    Signal("same first", "characters", 1, _same_first),
    Signal("same last", "characters", 1, _same_last),
    Signal("prefix word", "words inside", 1, _prefix_word),
    Signal("suffix word", "words inside", 1, _suffix_word),
    Signal("spelling and context", "characters with contexts", 3, _spelling_and_context),
    Signal("context and spelling", "characters with contexts", 2, _context_and_spelling),
    Signal("same first and context", "characters with contexts", 1, _same_first_and_context),
    Signal("same last and context", "characters with contexts", 1, _same_last_and_context),
    Signal("new neighbours", "contexts", 2, _new_neighbours),
    Signal("new words' spelling", "characters with contexts", 2, _new_spelling),
    Signal("gloss", "glosses", 2, _gloss),
    Signal("gloss centroid", "glosses", 2, _gloss_centroid),
    Signal("prefix gloss", "glosses", 0.5, _prefix_gloss),
    Signal("suffix gloss", "glosses", 1, _suffix_gloss),
    Signal("gloss and context", "glosses with contexts", 2, _gloss_and_context),
    Signal("gloss and spelling", "glosses with characters", 2, _gloss_and_spelling),
]


def _centroid_votes(view: sparse.csr_array, centroids: sparse.csr_array) -> np.ndarray:
    cosines = matrices.dense_product(view, centroids)
    cosines /= np.maximum(cosines.max(axis=1, keepdims=True), 1e-6)
    return np.square(cosines * cosines * cosines)


def _pair_votes(found: Comparison, weights: np.ndarray, is_voter: np.ndarray | None = None) -> np.ndarray:
    """The votes of the words that share a character, given a weight for each of `found.pairs`."""
    voters = matrices.with_values(found.by_spelling, weights)
    voters = voters if is_voter is None else matrices.keep(voters, is_voter)
    return matrices.dense_product(voters, found.reference.senses)


def _gloss_votes(found: Comparison, weights: np.ndarray) -> np.ndarray:
    voters = matrices.with_values(found.by_gloss, weights * weights * weights)
    return matrices.dense_product(voters, found.reference.senses)


def _by_gloss_centroids(found: Comparison, glosses: sparse.csr_array) -> np.ndarray:
    cosines = matrices.dense_product(glosses, found.reference.gloss_centroids)
    return cosines * cosines * cosines


def _heads_of(found: Comparison, rows: np.ndarray) -> np.ndarray:
    return found.reference.senses[rows].toarray() * (rows >= 0)[:, None]


def _length_fit(found: Comparison) -> np.ndarray:
    return 0.3 + found.pairs.has_same_length.astype(np.float32)


def _context_fit(found: Comparison) -> np.ndarray:
    fit = found.pairs.context + 0.1
    return np.square(fit) * fit
