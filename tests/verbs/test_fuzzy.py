import numpy as np
import pytest
import skfuzzy

from pylex import PylexError
from pylex.verbs import classes, fuzzy


def blobs(n=200, width=6):
    random = np.random.default_rng(1)
    return random.standard_normal((n, width)) + 3 * random.standard_normal((5, width))[np.arange(n) % 5]


@pytest.mark.parametrize(("n", "phi"), [(200, 1.3), (200, 2.0), (5000, 1.3)])
def test_agrees_with_scikit_fuzzy_from_the_same_start(n, phi):
    points = blobs(n)
    start = fuzzy.random_start(points, 5, np.random.default_rng(0))
    ours = fuzzy.run(points, start, phi, tolerance=0, iterations=60)
    centres, memberships, *_ = skfuzzy.cmeans(points.T, 5, phi, 0, 60, init=start.T.astype(float))
    assert np.allclose(ours.memberships, memberships.T, atol=1e-3)
    assert np.allclose(ours.centres, centres, atol=1e-3)


def test_memberships_follow_equation_3():
    # Distances 1 and 2 at phi 2 give 1/1 : 1/4.
    assert np.allclose(fuzzy.memberships_at(np.array([[1.0]]), np.array([[0.0], [3.0]]), 2), [[0.8, 0.2]])
    assert np.allclose(fuzzy.confusion_index(np.array([[0.2, 0.5, 0.3]])), [0.8])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("phi", [1, 1.0001, 1.3, 100])
def test_extreme_phi_and_points_on_centres(phi):
    points = np.repeat(np.eye(3), 4, axis=0)
    before = points.copy()
    found = fuzzy.best_of(points, 3, phi, 0, 2)
    assert np.isfinite(found.memberships).all() and np.allclose(found.memberships.sum(axis=1), 1)
    assert phi > 2 or np.allclose(found.memberships.max(axis=1), 1)
    assert np.array_equal(points, before)


@pytest.mark.parametrize(
    ("k", "phi", "message"),
    [(2, 0.8, "phi must"), (2, np.nan, "phi must"), (0, 2, "at least 1"), (4, 2, "only 3")],
)
def test_impossible_settings(k, phi, message):
    with pytest.raises(PylexError, match=message):
        fuzzy.best_of(np.repeat(np.eye(3), 4, axis=0), k, phi, 0, 1)


def test_collapse_is_detected_and_the_default_avoids_it():
    points = classes.frame_points(np.random.default_rng(0).random((500, 137), np.float32), 500)
    assert classes.cluster(points, 25, 1.5, 0).has_collapsed
    found = classes.cluster(points, 25, None, 0)
    assert not found.has_collapsed and found.partition_coefficient > 0.5


def test_any_number_of_threads_gives_the_same(monkeypatch):
    found = []
    for threads in "14":
        monkeypatch.setenv("PYLEX_THREADS", threads)
        found.append(fuzzy.best_of(blobs(6000), 5, 1.3, 0, 1).memberships)
    assert np.array_equal(*found)
