"""Context vectors that follow meaning: without what a region's style and topics add to all its words."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices
from pylex.vectors.attested import Attested

MIN_USES = 10
RANK = 128
_WELL_KNOWN = 50  # uses on each side, for a word to show how two regions differ
_PRIOR_WORDS = 20  # with few words, their mean is their meaning and no style
_PRIOR_PAIRS = 200


@dataclass(frozen=True)
class Meanings:
    """A vector for each region's frequent words, and one for each word over all regions."""

    rows: pl.DataFrame  # `region`, `word`, `word_id`, `tag`, `frequency`, `per_million`, sorted by word
    vectors: np.ndarray  # (rows, RANK), of length 1
    rare: sparse.csr_array  # (rows, columns) the PPMI of the rare neighbours, which low rank loses
    neighbours: sparse.csr_array  # (rows, context words) the share of uses that have it within two tokens
    context_words: list[str]
    words: list[str]
    word_vectors: np.ndarray  # (words, RANK)

    @classmethod
    def of(cls, attested: Attested) -> "Meanings":
        contexts, space = attested.contexts, attested.space
        at = np.flatnonzero(contexts.rows["frequency"].to_numpy() >= MIN_USES)
        rows, counts = contexts.rows[at], (contexts.counts[0][at], contexts.counts[1][at])
        own = space.vectors(counts)
        region = contexts.rows["region"].rank("dense").to_numpy().astype(np.int64) - 1
        in_region = np.eye(region.max(initial=0) + 1, dtype=np.float32)[region]
        centred = without_regions(own.dense, in_region[at])

        word = matrices.positions(contexts.rows["word"], attested.words)
        is_frequent = np.bincount(word, contexts.rows["frequency"].to_numpy()) >= MIN_USES
        uses = matrices.count(word, np.arange(len(word)), (len(attested.words), len(word))) @ (
            in_region * contexts.uses[:, None].astype(np.float32)
        )
        shares = uses[is_frequent] / attested.totals[is_frequent, None].clip(1).astype(np.float32)
        pooled = without_regions(attested.vectors.dense[is_frequent], shares)

        damping = steady_axes(centred, word[at], rows["frequency"].to_numpy() >= _WELL_KNOWN)
        damped = matrices.unit_rows(pooled @ damping)
        axes = damping @ np.linalg.eigh(damped.T @ damped)[1][:, ::-1][:, :RANK]
        width = attested.columns.width
        near = counts[0].shape[1]
        folding = matrices.count(np.arange(near), np.arange(near) % width, (near, width))
        return cls(
            rows,
            matrices.unit_rows(centred @ axes),
            matrices.keep(own.position, space.position.is_rare[own.position.indices]),
            sparse.diags_array(1 / contexts.uses[at].clip(1).astype(np.float32)) @ counts[0] @ folding,
            space.contexts.tolist(),
            [word for word, is_kept in zip(attested.words, is_frequent, strict=True) if is_kept],
            matrices.unit_rows(pooled @ axes),
        )


def without_regions(vectors: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """What is left of `vectors` (words, n) after a ridge regression on `shares` (words, regions)."""
    gram = shares.T @ shares + _PRIOR_WORDS * np.eye(shares.shape[1], dtype=np.float32)
    return (vectors - shares @ np.linalg.solve(gram, shares.T @ vectors)) * (
        abs(vectors).sum(axis=1, keepdims=True) > 0
    )


def steady_axes(vectors: np.ndarray, word: np.ndarray, is_known: np.ndarray) -> np.ndarray:
    """(n, n) a map that damps the directions in which one word differs from region to region.

    The rows of one `word` are adjacent.
    """
    known = np.flatnonzero(is_known)
    pairs = np.flatnonzero(word[known][1:] == word[known][:-1])
    gaps = vectors[known[pairs]] - vectors[known[pairs + 1]]
    spread, axes = np.linalg.eigh(gaps.T @ gaps)
    floor = 0.1 + _PRIOR_PAIRS / (len(pairs) + 1)
    return axes / np.sqrt(spread.clip(0) / max(spread.mean(), 1e-9) + floor).astype(np.float32)
