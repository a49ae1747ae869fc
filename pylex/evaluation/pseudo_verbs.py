"""Pseudo-verbs: the uses of two verbs under one new name, whose two senses are therefore known."""

import numpy as np
import polars as pl

LEAST_SHARE = 0.15  # that a pseudo-verb needs in the classes of both its verbs
LEAST_USES = 100  # of each of its verbs
_MOST = 150


def pairs(candidates: np.ndarray, classes: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """(pairs, 2) verbs of different `classes`, none twice."""
    drawn = random.permutation(candidates)[: len(candidates) // 2 * 2].reshape(-1, 2)
    return drawn[classes[drawn[:, 0]] != classes[drawn[:, 1]]][:_MOST]


def planted(uses: pl.DataFrame, sources: np.ndarray, verbs: int) -> pl.DataFrame:
    """The uses, after both verbs of each pair gave half as many as the rarer has to a new, last verb."""
    row = uses["row"].to_numpy().copy()
    sizes = np.bincount(row, minlength=verbs)
    firsts = np.cumsum(sizes) - sizes
    for number, pair in enumerate(sources):
        row[firsts[pair, None] + np.arange(sizes[pair].min() // 2)] = verbs + number
    return uses.with_columns(row=row).sort("row", maintain_order=True)


def found_both(shares: np.ndarray, classes: np.ndarray) -> float:
    """The share of pseudo-verbs with enough in both their `classes`, (pseudo-verbs, 2)."""
    return float((np.take_along_axis(shares, classes, 1) >= LEAST_SHARE).all(axis=1).mean())
