"""Fuzzy classes for a list of verbs."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from pylex.errors import PylexError
from pylex.learning import matrices
from pylex.parallel import thread_map
from pylex.verbs import fuzzy
from pylex.verbs.features import VerbSpace, principal_components
from pylex.verbs.fuzzy import Partition

PAPER_PHI = 1.3
_CLASS_SIZE = 20  # verbs of a long list to a class, on average; larger classes mix meanings
_FINE = 8  # classes are fine up to this many verbs for each


@dataclass(frozen=True)
class Points:
    """What is clustered. A verb is one point, or several with a share each."""

    coordinates: np.ndarray  # (points, dimensions)
    shares: sparse.csr_array  # (verbs, points)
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
    return Points(distributions, sparse.eye_array(len(distributions), format="csr"), fitted, PAPER_PHI)


def rich_points(space: VerbSpace, rows: np.ndarray, fitted: int, k: int) -> Points:
    """A point for each sense of the verbs `rows`, pulled towards the verbs that share its objects.

    That holds for fine classes, where it is strongest for verbs of one syllable, the polysemous ones. Broad
    classes come out purer from whole verbs, in more dimensions, where only a low phi keeps the centres apart.
    """
    if fitted > _FINE * k:
        return _projected(space.vectors[rows], sparse.eye_array(len(rows), format="csr"), fitted, 48, 1.015)
    first, last = (np.searchsorted(space.sense_verb, rows, side) for side in ("left", "right"))
    verb = np.repeat(np.arange(len(rows)), last - first)
    sense = np.concatenate([np.arange(*span) for span in zip(first, last, strict=True)])
    pull = np.where(np.strings.str_len(space.verbs[rows]) == 1, 3.0, 0.3).astype(np.float32)
    points = matrices.unit_rows(space.vectors[rows][verb] + pull[verb, None] * space.sense_vectors[sense])
    shares = sparse.csr_array((space.sense_share[sense], (verb, np.arange(len(verb)))))
    return _projected(
        points, shares, int(np.searchsorted(verb, fitted)), int(np.clip(k // 4 + 1, 7, 48)), 1.2
    )


def _projected(
    points: np.ndarray, shares: sparse.csr_array, fitted: int, dimensions: int, phi: float
) -> Points:
    axes = principal_components(points[:fitted], dimensions)
    return Points(matrices.unit_rows((points - points[:fitted].mean(axis=0)) @ axes), shares, fitted, phi)


def cluster(points: Points, k: int, phi: float | None, seed: int, *, as_in_paper: bool = False) -> Clustering:
    """The best of several runs. Without a given phi, it is lowered until no centres collapse."""
    if k > points.shares[:, : points.fitted].sum().round():
        raise PylexError(
            f"k is {k}, but there are only {points.shares[:, : points.fitted].sum():.0f} verbs to cluster."
        )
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


def best_by_silhouette(jobs: list[tuple[Points, int]], phi: float | None, seed: int) -> Clustering:
    usable = [
        (points, k) for points, k in jobs if k <= fuzzy.distinct_points(points.coordinates[: points.fitted])
    ]
    found = thread_map(lambda job: cluster(*job, phi, seed), usable or [(jobs[0][0], 1)])
    return max(found, key=lambda clustering: clustering.silhouette)


def _described(points: Points, partition: Partition, phi: float) -> Clustering:
    new = fuzzy.memberships_at(points.coordinates[points.fitted :], partition.centres, phi)
    memberships = points.shares @ np.vstack([partition.memberships, new])
    return Clustering(
        memberships / memberships.sum(axis=1, keepdims=True),
        phi,
        partition.partition_coefficient,
        fuzzy.silhouette(points.coordinates[: points.fitted], partition),
        partition.has_collapsed,
    )
