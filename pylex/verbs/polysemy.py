"""A polysemy score for every verb: a logistic regression on how varied its uses and its relatives are."""

import numpy as np
import polars as pl
from scipy import special

from pylex.learning import matrices
from pylex.verbs.features import VerbSpace

_NEIGHBOURS = 15
_COMMON = 3000  # the most frequent of the thesaurus's verbs, among which neighbours are sought


def scores(space: VerbSpace, filed: pl.DataFrame) -> np.ndarray:
    """The probability of several subclasses, learnt from the rows `filed` of `verbs/subclasses`.

    No sign looks at a verb's own subclasses.
    """
    verbs, length = space.verbs.tolist(), np.strings.str_len(space.verbs)
    own = matrices.positions(verbs, filed["verb"])
    # The last row stands for the verbs that are not filed.
    shares = matrices.indicator([*filed["codes"].to_list(), []], {}).toarray()
    is_polysemous = shares.sum(axis=1) > 1
    facts = np.column_stack([shares / shares.sum(axis=1, keepdims=True).clip(1), is_polysemous])
    signs = np.column_stack(
        [
            *(length == 1, length > 2, np.log(space.uses), space.diversity, space.variety),
            *_of_neighbours(space.vectors, own, facts),
            *_of_characters(verbs, filed["verb"].to_list(), own, facts),
        ]
    )
    signs = (signs - signs.mean(axis=0)) / np.maximum(signs.std(axis=0), 0.1)
    signs = np.column_stack([np.ones(len(signs)), signs])
    return special.expit(signs @ _regression(signs[own >= 0], is_polysemous[own[own >= 0]]))


def _of_neighbours(vectors: np.ndarray, own: np.ndarray, facts: np.ndarray) -> list[np.ndarray]:
    """How scattered and how polysemous the filed verbs are that are used most alike."""
    among = np.flatnonzero(own >= 0)[:_COMMON]
    if len(among) <= _NEIGHBOURS:
        return []
    blocks = np.array_split(vectors, 1 + len(vectors) // 256)
    nearest = among[np.vstack([matrices.top(block @ vectors[among].T, _NEIGHBOURS + 1) for block in blocks])]
    rows, ranks = np.nonzero(nearest != np.arange(len(vectors))[:, None])
    means = matrices.count(rows, own[nearest[rows, ranks]], (len(vectors), len(facts))) @ facts
    return [_entropy(means[:, :-1]), means[:, -1] / np.bincount(rows)]


def _of_characters(
    verbs: list[str], filed: list[str], own: np.ndarray, facts: np.ndarray
) -> list[np.ndarray]:
    """The same, and their number, for the other filed verbs that hold the first and the last character."""
    columns: dict[str, int] = {}
    holds = matrices.indicator([*map(dict.fromkeys, filed), ""], columns)
    totals = np.pad(holds.T @ facts, ((0, 1), (0, 0)))
    signs = []
    for end in (0, -1):
        others = (totals[[columns.get(verb[end], -1) for verb in verbs]] - facts[own]).clip(0)
        count = others[:, :-1].sum(axis=1)
        signs += [_entropy(others[:, :-1] + 0.001), np.log1p(count), (others[:, -1] + 0.3) / (count + 2)]
    return signs


def _entropy(weights: np.ndarray) -> np.ndarray:
    return special.entr(weights / weights.sum(axis=1, keepdims=True)).sum(axis=1)


def _regression(known: np.ndarray, truth: np.ndarray) -> np.ndarray:
    weights = np.zeros(known.shape[1])
    for _ in range(10):  # Newton's method, with a ridge that also keeps a handful of verbs from overfitting
        guess = special.expit(known @ weights)
        curvature = (known.T * guess * (1 - guess)) @ known + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, known.T @ (guess - truth) + weights)
    return weights
