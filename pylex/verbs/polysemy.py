"""A polysemy score for every verb: a logistic regression on its length and on how varied its uses are."""

import numpy as np
from scipy import special

from pylex.verbs.features import VerbSpace


def diversity(space: VerbSpace) -> np.ndarray:
    """(verbs,) how far a verb's senses lie from the verb as a whole."""
    distances = 1 - np.einsum("ij,ij->i", space.sense_vectors, space.vectors[space.sense_verb])
    return np.bincount(space.sense_verb, space.sense_share * distances * space.sense_vectors.any(axis=1))


def scores(space: VerbSpace, subclasses: np.ndarray) -> np.ndarray:
    """The probability of several subclasses. `subclasses` counts them, or is 0 for a verb to ignore."""
    length = np.strings.str_len(space.verbs)
    signs = np.column_stack([length == 1, length > 2, np.log(space.uses), diversity(space), space.variety])
    signs = np.column_stack(
        [np.ones(len(signs)), (signs - signs.mean(axis=0)) / np.maximum(signs.std(axis=0), 0.1)]
    )
    known, truth = signs[subclasses > 0], subclasses[subclasses > 0] > 1
    weights = np.zeros(signs.shape[1])
    for _ in range(10):  # Newton's method, with a ridge that also keeps a handful of verbs from overfitting
        guess = special.expit(known @ weights)
        curvature = (known.T * guess * (1 - guess)) @ known + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, known.T @ (guess - truth) + weights)
    return special.expit(signs @ weights)
