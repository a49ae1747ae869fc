"""The evidence for each head. Every signal is a vote of thesaurus words that resemble the new one somehow.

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
    votes: Callable[[Comparison], np.ndarray]  # (words, heads), none negative; their scale does not matter


def _neighbours(found: Comparison) -> np.ndarray:
    by_context = found.by_context[:, :-1]
    near = matrices.top(by_context, NEIGHBOURS)
    weights = np.maximum(np.take_along_axis(by_context, near, 1), 0) ** 4
    neighbours = sparse.csr_array(
        (weights.ravel(), near.ravel(), np.arange(len(near) + 1) * near.shape[1]), by_context.shape
    )
    return (neighbours @ found.reference.attested_senses).toarray()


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


def _heads_of(found: Comparison, rows: np.ndarray) -> np.ndarray:
    return found.reference.senses[rows].toarray() * (rows >= 0)[:, None]


def _length_fit(found: Comparison) -> np.ndarray:
    return 0.3 + found.pairs.has_same_length.astype(np.float32)


def _context_fit(found: Comparison) -> np.ndarray:
    fit = found.pairs.context + 0.1
    return np.square(fit) * fit
