"""Fuzzy classes for a list of verbs."""

from dataclasses import dataclass

import numpy as np

from pylex.errors import PylexError
from pylex.learning import matrices
from pylex.parallel import thread_map
from pylex.verbs import fuzzy
from pylex.verbs.features import VerbSpace, principal_components
from pylex.verbs.fuzzy import Partition

PAPER_PHI = 1.3
_CLASS_SIZE = 20  # verbs of a long list to a class, on average; larger classes mix meanings
_DIMENSIONS, _RICH_PHI = 48, 1.015  # in so many dimensions, only a low phi keeps the centres apart


@dataclass(frozen=True)
class Points:
    """What is clustered: a point for each verb."""

    coordinates: np.ndarray  # (verbs, dimensions)
    fitted: int  # the points after these belong to new verbs, which do not move the centres
    phi: float  # the default for points like these


@dataclass(frozen=True)
class Clustering:
    memberships: np.ndarray  # (verbs, k)
    phi: float
    partition_coefficient: float
    silhouette: float
    has_collapsed: bool


def frame_points(distributions: np.ndarray, fitted: int) -> Points:
    return Points(distributions, fitted, PAPER_PHI)


def rich_points(space: VerbSpace, rows: np.ndarray, fitted: int) -> Points:
    """The verbs `rows`, on the axes along which the first `fitted` of them differ most."""
    centred = space.vectors[rows] - space.vectors[rows[:fitted]].mean(axis=0)
    axes = principal_components(centred[:fitted], _DIMENSIONS)
    return Points(matrices.unit_rows(centred @ axes), fitted, _RICH_PHI)


def cluster(points: Points, k: int, phi: float | None, seed: int, *, as_in_paper: bool = False) -> Clustering:
    """The best of several runs. Without a given phi, it is lowered until no centres collapse."""
    if k > points.fitted:
        raise PylexError(f"k is {k}, but there are only {points.fitted} verbs to cluster.")
    fitted = points.coordinates[: points.fitted]
    restarts = 1 if as_in_paper else int(np.clip(3000 // len(fitted), 2, 4))
    chosen = points.phi if phi is None else phi
    partition = fuzzy.best_of(fitted, k, chosen, seed, restarts, spread=not as_in_paper)
    while phi is None and partition.has_collapsed and chosen > 1:
        chosen = 1 + (chosen - 1) / 2 if chosen > 1.01 else 1
        partition = fuzzy.best_of(fitted, k, chosen, seed, restarts)
    return _described(points, partition, chosen)


def choices_of_k(verbs: int) -> list[int]:
    """The values among which the fuzzy silhouette chooses."""
    if verbs // _CLASS_SIZE > 1.4 * verbs**0.5:
        return [verbs // _CLASS_SIZE]
    return sorted(
        {int(np.clip(round(factor * verbs**0.5), 1, max(verbs - 1, 1))) for factor in (0.7, 1, 1.4)}
    )


def best_by_silhouette(points: Points, phi: float | None, seed: int) -> Clustering:
    distinct = fuzzy.distinct_points(points.coordinates[: points.fitted])
    usable = [k for k in choices_of_k(points.fitted) if k <= distinct]
    found = thread_map(lambda k: cluster(points, k, phi, seed), usable or [1])
    return max(found, key=lambda clustering: clustering.silhouette)


def _described(points: Points, partition: Partition, phi: float) -> Clustering:
    new = fuzzy.memberships_at(points.coordinates[points.fitted :], partition.centres, phi)
    memberships = np.vstack([partition.memberships, new])
    return Clustering(
        memberships / memberships.sum(axis=1, keepdims=True),
        phi,
        partition.partition_coefficient,
        fuzzy.silhouette(points.coordinates[: points.fitted], partition),
        partition.has_collapsed,
    )
