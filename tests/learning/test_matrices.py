import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from pylex.learning import matrices, network

SEEDS = st.integers(0, 10_000)


@given(SEEDS, st.integers(1, 300), st.integers(1, 50))
def test_top_is_a_stable_sort(seed, width, n):
    scores = np.random.default_rng(seed).integers(0, 1 + seed % 7, (5, width)).astype(np.float32)
    assert np.array_equal(matrices.top(scores, n), np.argsort(-scores, axis=1, kind="stable")[:, :n])


@given(SEEDS, st.integers(0, 200))
def test_counting_and_multiplying(seed, size):
    rows, columns = np.random.default_rng(seed).integers(0, 8, (2, size))
    expected = np.zeros((8, 8))
    np.add.at(expected, (rows, columns), 1)
    counts = matrices.count(rows, columns, (8, 8))
    assert np.array_equal(counts.toarray(), expected)
    assert np.array_equal(matrices.dense_product(counts, counts), expected @ expected)


def test_principal_axes_match_the_svd():
    random = np.random.default_rng(0)
    matrix = (random.random((60, 4)) @ random.random((4, 40))).astype(np.float32)
    _, values = matrices.principal_axes(sparse.csr_array(matrix), 3)
    assert np.allclose(values, np.linalg.svd(matrix)[1][:3], rtol=1e-2)


def test_the_network_learns_what_no_line_can():
    points = np.random.default_rng(0).standard_normal((600, 2), np.float32)
    truth = (points[:, 0] > 0) != (points[:, 1] > 0)
    fitted = network.fit(
        points, np.column_stack([~truth, truth]), np.ones(600), units=16, steps=500, batch=64
    )
    assert (fitted.scores(points).argmax(axis=1) == truth).mean() > 0.9
