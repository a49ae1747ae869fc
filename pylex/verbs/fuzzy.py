"""Fuzzy k-means, as in Han and Zhao (2006), equations 2 to 5."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from pylex.errors import PylexError
from pylex.parallel import thread_map

TOLERANCE = 0.001
MAX_ITERATIONS = 300
THRESHOLD = 0.1  # for a membership, and for the confusion index
_BLOCK = 1024  # points; a block's distances stay in the processor's cache
_PARTS = 2  # halves of a large input, summed in a fixed order whatever the number of threads


@dataclass(frozen=True)
class Partition:
    memberships: np.ndarray  # (points, k); a row adds up to 1
    centres: np.ndarray  # (k, features)
    objective: float
    iterations: int

    @property
    def partition_coefficient(self) -> float:
        """From 1/k, where every point belongs everywhere alike, to 1 for a hard partition."""
        return float(np.square(self.memberships).sum(axis=1).mean())

    @property
    def has_collapsed(self) -> bool:
        """Whether centres have run together, as they do in many dimensions when phi is too high."""
        gaps = squared_distances(self.centres, self.centres) + np.diag(np.full(len(self.centres), np.inf))
        return bool(gaps.min() < 0.01 * self.objective / (self.memberships.max(axis=1) ** 2).sum() + 1e-10)


def check(points: np.ndarray, k: int, phi: float) -> None:
    if not 1 <= phi <= 100:
        raise PylexError(f"phi must be from 1, a hard partition, to 100, not {phi:g}.")
    if k < 1:
        raise PylexError(f"k must be at least 1, not {k}.")
    if k > (distinct := distinct_points(points)):
        raise PylexError(
            f"k is {k}, but only {distinct} of the verbs differ in their features. Lower k or add verbs."
        )


def distinct_points(points: np.ndarray) -> int:
    return len({row.tobytes() for row in points.round(4) + 0.0})


def random_start(points: np.ndarray, k: int, random: np.random.Generator) -> np.ndarray:
    """The paper's start: random memberships."""
    memberships = random.random((len(points), k), np.float32)
    return memberships / memberships.sum(axis=1, keepdims=True)


def spread_start(points: np.ndarray, k: int, random: np.random.Generator) -> np.ndarray:
    """Hard memberships around seeds chosen far apart (k-means++), so that centres start apart."""
    distances = np.empty((len(points), k), np.float32)
    nearest, lengths = np.ones(len(points)), np.square(points).sum(axis=1)
    for column in range(k):
        seed = random.choice(len(points), p=nearest / nearest.sum())
        distances[:, column] = lengths - 2 * (points @ points[seed]) + lengths[seed]
        nearest = np.minimum(nearest if column else np.inf, np.maximum(distances[:, column], 1e-12))
        nearest[seed] = 1e-30
    return np.eye(k, dtype=np.float32)[distances.argmin(axis=1)]


def run(
    points: np.ndarray,
    start: np.ndarray,
    phi: float,
    *,
    tolerance: float = TOLERANCE,
    iterations: int = MAX_ITERATIONS,
) -> Partition:
    """Alternate equations 4 and 3 from the memberships `start`, until none moves by `tolerance`."""
    mean = points.mean(axis=0)
    # Centring keeps single precision accurate. With a column of ones and one of squared lengths, one
    # product gives the squared distances, and one gives the weighted sums with their total weights.
    centred = (points - mean).astype(np.float32)
    padded = np.column_stack([centred, np.ones(len(points), np.float32), np.square(centred).sum(axis=1)])
    blocks = [padded[at : at + _BLOCK] for at in range(0, len(points), _BLOCK)]
    held = [
        np.array(start[at : at + _BLOCK].T, np.float32, order="C") for at in range(0, len(points), _BLOCK)
    ]
    sums: Any = sum(
        memberships ** np.float32(phi) @ block for memberships, block in zip(held, blocks, strict=True)
    )
    centres = np.zeros((start.shape[1], points.shape[1]), np.float32)
    parts = [
        part for part in np.array_split(np.arange(len(blocks)), _PARTS if len(blocks) > 3 else 1) if len(part)
    ]
    done, objective = 0, 0.0
    while done < iterations:
        done += 1
        weights = sums[:, -2:-1]
        centres = np.where(weights > 0, sums[:, :-2] / np.maximum(weights, 1e-37), centres)
        probes = np.column_stack(
            [-2 * centres, np.square(centres).sum(axis=1), np.ones(len(centres), np.float32)]
        )
        sweep = partial(_sweep, blocks, held, probes, phi)
        results = list(thread_map(sweep, parts)) if len(parts) > 1 else [sweep(parts[0])]
        sums = sum(part for part, _ in results)
        objective = float((sums * probes).sum(dtype=np.float64))
        if max(change for _, change in results) < tolerance:
            break
    memberships = np.hstack(held).T.astype(np.float64)
    return Partition(
        memberships / memberships.sum(axis=1, keepdims=True), centres + mean, max(objective, 0), done
    )


def best_of(
    points: np.ndarray, k: int, phi: float, seed: int, restarts: int, *, spread: bool = True
) -> Partition:
    """The run with the lowest objective among seeded restarts, its largest cluster first."""
    check(points, k, phi)
    start = spread_start if spread else random_start
    runs = (
        run(points, start(points, k, np.random.default_rng([seed, restart])), phi)
        for restart in range(restarts)
    )
    best = min(runs, key=lambda partition: partition.objective)
    order = np.argsort(-best.memberships.sum(axis=0), kind="stable")
    return Partition(best.memberships[:, order], best.centres[order], best.objective, best.iterations)


def memberships_at(points: np.ndarray, centres: np.ndarray, phi: float) -> np.ndarray:
    """(points, k) memberships of any points, given the centres."""
    return _memberships(squared_distances(centres, points).astype(np.float32), phi)[0].T.astype(np.float64)


def squared_distances(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    points, others = points.astype(np.float64), others.astype(np.float64)
    return np.maximum(
        np.square(points).sum(axis=1)[:, None] - 2 * points @ others.T + np.square(others).sum(axis=1), 0
    )


def confusion_index(memberships: np.ndarray) -> np.ndarray:
    largest = np.sort(np.pad(memberships, ((0, 0), (1, 0))), axis=1)
    return 1 - (largest[:, -1] - largest[:, -2])


def silhouette(points: np.ndarray, partition: Partition) -> float:
    """The fuzzy silhouette, measured to the centres: how much nearer its own is than the next, on average."""
    if len(partition.centres) < 2:
        return 0.0
    own, other = np.sqrt(np.sort(squared_distances(points, partition.centres), axis=1)[:, :2]).T
    return float(
        np.average(
            1 - own / np.maximum(other, 1e-12), weights=1 - confusion_index(partition.memberships) + 1e-9
        )
    )


def _sweep(
    blocks: list[np.ndarray], held: list[np.ndarray], probes: np.ndarray, phi: float, part: np.ndarray
) -> tuple[np.ndarray, float]:
    """Update these blocks' memberships in `held`. Returns their weighted sums and their largest change."""
    sums, change = np.zeros_like(probes), 0.0
    for at in part:
        memberships, weights = _memberships(probes @ blocks[at].T, phi)
        sums += weights @ blocks[at]
        held[at] -= memberships
        change = max(change, float(held[at].max()), -float(held[at].min()))
        held[at] = memberships
    return sums, change


def _memberships(distances: np.ndarray, phi: float) -> tuple[np.ndarray, np.ndarray]:
    """Equation 3 for squared distances (k, points), which are overwritten, and the same to the power phi.

    The paper's exponent lacks its minus. Distances are taken relative to the nearest centre, so that
    nothing overflows as phi nears 1, and a point on a centre belongs to it wholly.
    """
    np.maximum(distances, np.float32(1e-12), out=distances)
    ratios = np.divide(distances.min(axis=0), distances, out=distances)
    if phi == 1:
        shares = (np.arange(len(ratios))[:, None] == ratios.argmax(axis=0)).astype(np.float32)
        return shares, shares
    shares = np.log(ratios)
    shares *= np.float32(1 / (phi - 1))
    np.exp(np.maximum(shares, np.float32(-45), out=shares), out=shares)  # subnormal numbers are very slow
    scale = 1 / shares.sum(axis=0)
    shares *= scale
    # m^phi = m * m^(phi-1), and m^(phi-1) is the ratio times scale^(phi-1): no second power is needed.
    ratios *= scale ** np.float32(phi - 1)
    ratios *= shares
    return shares, ratios
