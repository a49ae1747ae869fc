"""Measures of overlapping clusters against overlapping classes.

`clusters` and `classes` are boolean matrices with a row for each verb.
"""

import numpy as np

from pylex.verbs.fuzzy import THRESHOLD


def members(memberships: np.ndarray) -> np.ndarray:
    """The paper's threshold. A verb that reaches it nowhere stays in its best cluster."""
    return (memberships >= THRESHOLD) | (
        np.arange(memberships.shape[1]) == memberships.argmax(axis=1)[:, None]
    )


def purity(clusters: np.ndarray, classes: np.ndarray) -> float:
    """Han and Zhao's equation 6, its first factor set upright. A tie goes to the nearest size."""
    overlaps = clusters.T.astype(float) @ classes
    gaps = abs(clusters.sum(axis=0)[:, None] - classes.sum(axis=0))
    best = np.where(overlaps == overlaps.max(axis=1, keepdims=True), overlaps / (gaps + 1), 0).max(axis=1)
    return float(2 * best.sum() / (clusters.sum() + classes.sum()))


def measures(clusters: np.ndarray, classes: np.ndarray) -> dict[str, float]:
    clusters = clusters[:, clusters.any(axis=0)]
    ours, theirs = clusters.astype(np.float32), classes.astype(np.float32)
    together, alike, sizes = ours @ ours.T, theirs @ theirs.T, clusters.sum(axis=0)
    right_pairs = (((alike > 0) @ ours) * ours).sum(axis=0).astype(float) - (np.diag(alike) > 0) @ ours
    pairs = sizes * (sizes - 1)
    pairwise = float((right_pairs / np.maximum(pairs, 1)).mean())  # equation 7; a singleton scores 0

    # Extended BCubed (Amigó et al. 2009), for overlapping clusters.
    agreed = np.minimum(together, alike)
    bcubed = [
        float(((agreed / np.maximum(of, 1)).sum(axis=1) / np.maximum((of > 0).sum(axis=1), 1)).mean())
        for of in (together, alike)
    ]

    # Normalised modified purity and inverse purity (Kawahara et al. 2014): a verb's weight is spread evenly.
    ours_spread, theirs_spread = (
        side / np.maximum(side.sum(axis=1, keepdims=True), 1) for side in (ours, theirs)
    )
    modified = float((ours_spread.T @ theirs).max(axis=1)[sizes > 1].sum() / len(ours))
    inverse = float((theirs_spread.T @ ours).max(axis=1).sum() / len(ours))
    pure = purity(clusters, classes)
    return {
        "purity": pure,
        "pairwise-precision": pairwise,
        "f": harmonic_mean(pure, pairwise),
        "pair-share": float(right_pairs.sum() / max(pairs.sum(), 1)),
        "bcubed-precision": bcubed[0],
        "bcubed-recall": bcubed[1],
        "bcubed-f": harmonic_mean(*bcubed),
        "modified-purity": modified,
        "inverse-purity": inverse,
    }


def shuffled_within(clusters: np.ndarray, groups: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """A random clustering with the same sizes and overlaps: the verbs of each group trade places."""
    shuffled = clusters.copy()
    for group in np.unique(groups):
        shuffled[groups == group] = random.permutation(clusters[groups == group])
    return shuffled


def detection(is_found: np.ndarray, is_true: np.ndarray) -> dict[str, float]:
    hits = float((is_found & is_true).sum())
    precision, recall = hits / max(int(is_found.sum()), 1), hits / max(int(is_true.sum()), 1)
    return {"precision": precision, "recall": recall, "f": harmonic_mean(precision, recall)}


def roc_auc(scores: np.ndarray, is_true: np.ndarray) -> float:
    """The chance that a true case outscores a false one, ties counting half."""
    trues, falses = scores[is_true, None], scores[~is_true]
    return float(((trues > falses) + (trues == falses) / 2).mean()) if len(trues) and len(falses) else 0.5


def harmonic_mean(one: float, other: float) -> float:
    return 2 * one * other / (one + other) if one + other else 0.0
