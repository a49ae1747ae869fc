"""Counting into sparse matrices, weighting them, and reducing them."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np
import polars as pl
import pyarrow.compute as pc
from scipy import sparse


def count(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each (row, column) occurs. Sorting packed keys is much faster than scipy's own summing."""
    bits = int(shape[1]).bit_length()
    kind: Any = np.uint32 if shape[0] + 1 << bits <= 1 << 32 else np.uint64
    keys = rows.astype(kind)
    keys <<= kind(bits)
    keys |= columns.astype(kind)
    keys.sort()
    firsts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1])[: len(keys)])
    counts = np.diff(firsts, append=len(keys)).astype(np.float32)
    keys = keys[firsts]
    pointers = np.searchsorted(keys, np.arange(shape[0] + 1, dtype=kind) << kind(bits)).astype(np.int32)
    return sparse.csr_array((counts, (keys & kind((1 << bits) - 1)).astype(np.int32), pointers), shape)


def indicator(items: Sequence[Iterable[Hashable]], columns: dict, *, grow: bool = True) -> sparse.csr_array:
    """A row of counts for each collection. With `grow`, unseen items are added to `columns`."""
    if grow:
        found = [[columns.setdefault(item, len(columns)) for item in row] for row in items]
    else:
        found = [[columns[item] for item in row if item in columns] for row in items]
    rows = np.repeat(np.arange(len(found)), np.fromiter(map(len, found), np.int64))
    return count(
        rows, np.fromiter((column for row in found for column in row), np.int64), (len(found), len(columns))
    )


def row_of(matrix: sparse.csr_array) -> np.ndarray:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def with_values(matrix: sparse.csr_array, values: np.ndarray) -> sparse.csr_array:
    return sparse.csr_array(
        (values.astype(np.float32, copy=False), matrix.indices, matrix.indptr), matrix.shape
    )


def keep(matrix: sparse.csr_array, is_kept: np.ndarray) -> sparse.csr_array:
    """Only those stored values that are marked."""
    at = np.flatnonzero(is_kept)
    return sparse.csr_array(
        (matrix.data[at], matrix.indices[at], np.searchsorted(at, matrix.indptr).astype(np.int32)),
        matrix.shape,
    )


def dense_product(left: sparse.csr_array, right: sparse.csr_array) -> np.ndarray:
    """`(left @ right).toarray()`, for small blocks. Several times faster where the result is well filled."""
    terms = right[left.indices]
    terms.data *= np.repeat(left.data, np.diff(terms.indptr))
    shape = left.shape[0], right.shape[1]
    return sparse.csr_array((terms.data, terms.indices, terms.indptr[left.indptr]), shape).toarray()


def positions(items: list[str] | pl.Series, among: list[str] | pl.Series) -> np.ndarray:
    """Each item's index in `among`, or -1."""
    found = pc.index_in(*(pl.Series(strings, dtype=pl.String).to_arrow() for strings in (items, among)))
    return found.fill_null(-1).to_numpy()


def half_precision(values: np.ndarray) -> np.ndarray:
    """Rounded to half precision, so that a stored model takes half the room and gives the same results."""
    return values.astype(np.float16).astype(np.float32)


def unit_rows(matrix: np.ndarray) -> np.ndarray:
    """Rows of length 1; a row of zeros stays one."""
    return matrix / np.maximum(np.sqrt(np.einsum("...i,...i", matrix, matrix)), 1e-12)[..., None]


def unit_sparse_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(with_values(matrix, matrix.data**2).sum(axis=1))
    return with_values(matrix, matrix.data / np.repeat(np.maximum(lengths, 1e-12), np.diff(matrix.indptr)))


def by_rarity(present: sparse.csr_array) -> sparse.csr_array:
    """Rows of length 1, in which the rarer items weigh more."""
    holders = np.bincount(present.indices, minlength=present.shape[1])
    rarity = np.log1p(present.shape[0] / holders[present.indices])
    return unit_sparse_rows(with_values(present, rarity))


def ppmi(counts: sparse.csr_array, chances: np.ndarray) -> sparse.csr_array:
    """Positive pointwise mutual information, given each column's chance in any row."""
    expected = np.repeat(counts.sum(axis=1), np.diff(counts.indptr)) * chances[counts.indices]
    return with_values(counts, np.maximum(np.log(counts.data / expected), 0))


def column_chances(counts: sparse.csr_array) -> np.ndarray:
    """Column shares, flattened by the power 0.75 so that rare columns do not dominate the PPMI."""
    totals = np.maximum(counts.sum(axis=0), 1) ** 0.75
    return (totals / totals.sum()).astype(np.float32)


def principal_axes(matrix: sparse.csr_array, rank: int, rounds: int = 1) -> tuple[np.ndarray, np.ndarray]:
    """The leading right singular vectors (columns, at most rank) and their values, by a randomised range."""
    matrix = matrix.astype(np.float32)
    size = min(rank + 10, *matrix.shape)
    left = np.random.default_rng(0).standard_normal((matrix.shape[0], size), np.float32)
    for _ in range(rounds):
        left = _orthonormal(matrix @ (matrix.T @ left))[0]
    axes, values = _orthonormal(matrix.T @ left)
    return axes[:, :rank], values[:rank]


def _orthonormal(tall: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The left singular vectors and values of a tall matrix, through its small Gram matrix."""
    gram = sum(
        (block.T @ block for block in (part.astype(np.float64) for part in np.array_split(tall, 8))), start=0
    )
    squares, vectors = np.linalg.eigh(gram)
    kept = np.flatnonzero(squares > 1e-10 * squares.max(initial=0))[::-1]
    values = np.sqrt(squares[kept])
    return tall @ (vectors[:, kept] / values).astype(np.float32), values.astype(np.float32)


def top(scores: np.ndarray, n: int) -> np.ndarray:
    """(rows, at most n) the columns of each row's highest scores, best first."""
    n = min(n, scores.shape[1])
    if n == 0:
        return np.zeros((len(scores), 0), np.int64)
    # The nth best of a few runs' maxima is a floor that only a few more than n scores reach.
    runs = np.linspace(0, scores.shape[1], min(4 * n, scores.shape[1]), endpoint=False).astype(np.int64)
    floor = np.sort(np.maximum.reduceat(scores, runs, axis=1), axis=1)[:, -n, None]
    is_chosen = scores >= floor
    for row in np.flatnonzero(np.count_nonzero(scores[:, :: 1 + scores.shape[1] // 64] == floor, axis=1) > 8):
        is_chosen[row, np.flatnonzero(scores[row] == floor[row])[n:]] = False  # a row of ties, such as zeros
    rows, columns = np.divmod(np.flatnonzero(is_chosen), scores.shape[1])
    order = np.lexsort((-scores[rows, columns], rows))  # ties go by column, on any processor
    return columns[order[np.searchsorted(rows, np.arange(len(scores)))[:, None] + np.arange(n)]]


def scatter(numbers: np.ndarray) -> np.ndarray:
    """A fixed number in [0, 1) for each integer, evenly spread, for sampling without a random state."""
    return (numbers.astype(np.uint32) * np.uint32(2654435761)).astype(np.float32) / np.float32(2**32 + 512)
