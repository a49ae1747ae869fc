"""What verbs are clustered on. No feature looks at a verb's own place in the thesaurus."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices
from pylex.parallel import together
from pylex.vectors.space import Vectors
from pylex.verbs import fuzzy
from pylex.verbs.meanings import Meanings

RANK = 64
SENSES = 8  # at most, for each verb
_USE_TYPES = 12
_SLOTS = {"subject": 0.7, "object": 1.0, "preposition": 0.4, "oblique": 0.4, "complement": 0.6}
_COMMON = 3000  # the most frequent verbs, which set the axes


@dataclass(frozen=True)
class VerbSpace:
    """Every verb with enough uses, the most frequent first."""

    verbs: np.ndarray
    uses: np.ndarray
    vectors: np.ndarray  # (verbs, RANK)
    diversity: np.ndarray  # (verbs,) how far its senses lie from the verb as a whole
    variety: np.ndarray  # (verbs, 3) entropies of frames, of markers, and of the objects' subclasses


def frame_distributions(frames: pl.DataFrame, verbs: list[str]) -> np.ndarray:
    """(verbs, frames) the paper's features, from rows of `verb_frames`."""
    rows, columns = (
        matrices.positions(frames["verb"], verbs),
        frames["frame"].rank("dense").to_numpy().astype(np.int64) - 1,
    )
    found = np.zeros((len(verbs), columns.max(initial=0) + 1), np.float32)
    found[rows[rows >= 0], columns[rows >= 0]] = frames["probability"].to_numpy()[rows >= 0]
    return found


def describe(
    verbs: pl.DataFrame,
    uses: pl.DataFrame,
    contexts: Vectors,
    nouns: pl.DataFrame,
    vocabulary: int,
    meanings: Meanings,
) -> VerbSpace:
    """From `verbs/frequent_verbs`, `verbs/sampled_uses`, their contexts, and nouns' ranks and heads."""
    row, words = uses["row"].to_numpy(), verbs["verb"].to_list()

    def counted(column: np.ndarray, width: int) -> sparse.csr_array:
        return matrices.count(row[column >= 0], column[column >= 0], (len(verbs), width))

    slots = {slot: counted(uses[slot].to_numpy(), vocabulary) for slot in _SLOTS}
    frames, markers = (
        counted(codes := uses[name].rank("dense").to_numpy().astype(np.int64), codes.max() + 1)
        for name in ("frame", "markers")
    )
    classes = {width: _classes(nouns, width, vocabulary) for width in (2, 4)}
    preferences = [
        _ppmi(slots[slot] @ members) * _SLOTS[slot]
        for slot in ("subject", "object")
        for members in classes.values()
    ]
    blocks = together(
        lambda: _reduced(
            sparse.hstack([_ppmi(counts) * _SLOTS[slot] for slot, counts in slots.items()], format="csr")
        ),
        lambda: _reduced(sparse.hstack(preferences, format="csr")),
        lambda: _reduced(contexts.position),
        lambda: contexts.dense,
        lambda: matrices.unit_rows(np.sqrt(frames.toarray())),
    )
    usage, frequency = _joined(blocks, (0.6, 0.4, 2.0, 0.5, 0.1), 2 * RANK), verbs["uses"].to_numpy()
    characters = matrices.unit_sparse_rows(matrices.indicator(words, {}))
    usage += 0.6 * _of_relatives(characters, usage, frequency) + 0.8 * _of_relatives(
        meanings.glosses, usage, frequency
    )
    vectors = matrices.half_precision(
        _joined(
            [usage, _reduced(meanings.glosses), meanings.subclasses, meanings.heads], (1, 0.3, 0.3, 0.6), RANK
        )
    )
    variety = np.column_stack(
        [_entropy(counts) for counts in (frames, markers, slots["object"] @ classes[2])]
    )
    diversity = _diversity(sparse.hstack([slots["object"], slots["complement"]], format="csr"), vectors)
    return VerbSpace(np.array(words, str), frequency, vectors, diversity, variety)


def principal_components(points: np.ndarray, n: int) -> np.ndarray:
    """(features, at most n)"""
    centred = (points - points.mean(axis=0)).astype(np.float64)
    return np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :n].astype(np.float32)


def _classes(nouns: pl.DataFrame, width: int, vocabulary: int) -> sparse.csr_array:
    """(words, categories) each noun shared out among its categories."""
    filed = nouns.select("word", code=pl.col("head").str.head(width).rank("dense")).unique()
    members = matrices.count(
        filed["word"].to_numpy(),
        filed["code"].to_numpy(),
        (vocabulary, filed["code"].to_numpy().max(initial=0) + 1),
    )
    return matrices.with_values(members, 1 / np.diff(members.indptr)[matrices.row_of(members)])


def _ppmi(counts: sparse.csr_array) -> sparse.csr_array:
    return matrices.unit_sparse_rows(matrices.ppmi(counts, matrices.column_chances(counts)))


def _reduced(weights: sparse.csr_array) -> np.ndarray:
    weights = weights[:, np.unique(weights[:_COMMON].indices)]
    axes, values = matrices.principal_axes(weights[:_COMMON], RANK)
    return matrices.unit_rows(weights @ (axes / np.sqrt(values)))


def _centred(block: np.ndarray) -> np.ndarray:
    return matrices.unit_rows(block - block[:_COMMON].mean(axis=0)) * block.any(axis=1, keepdims=True)


def _of_relatives(ties: sparse.csr_array, vectors: np.ndarray, uses: np.ndarray) -> np.ndarray:
    """How the verbs are used that share a verb's characters or gloss terms, `ties` (verbs, either)."""
    trust = (np.minimum(uses, 100) / 100).astype(np.float32)
    return _centred(ties @ matrices.unit_rows(ties.T @ (vectors * trust[:, None])))


def _joined(blocks: Sequence[np.ndarray], weights: Sequence[float], rank: int) -> np.ndarray:
    """(verbs, at most rank) in which each block's cosine counts by its weight."""
    joined = np.hstack(
        [_centred(block) * np.float32(weight**0.5) for block, weight in zip(blocks, weights, strict=True)]
    )
    return matrices.unit_rows(joined @ principal_components(joined[:_COMMON], rank))


def _diversity(counts: sparse.csr_array, vectors: np.ndarray) -> np.ndarray:
    """The mean distance of a verb from the other verbs that take its objects and complements, `counts`.

    These are grouped into senses first: 打 电话 goes with 接, and 打 球 with 踢.
    """
    counts = counts[:, np.flatnonzero(np.bincount(counts.indices, minlength=counts.shape[1]) >= 3)]
    ties = matrices.ppmi(counts, matrices.column_chances(counts)).data * np.log1p(counts.data)
    sums = matrices.with_values(counts, ties).T @ vectors
    lengths = np.maximum(np.linalg.norm(sums, axis=1), 1)
    kinds = np.zeros(len(sums), np.int64)
    if len(sums) > 10 * _USE_TYPES:
        fillers = matrices.unit_rows(sums)
        start = fuzzy.spread_start(fillers, _USE_TYPES, np.random.default_rng(0))
        kinds = fuzzy.run(fillers, start, 1, iterations=10).memberships.argmax(axis=1)

    cell, weight = (
        matrices.row_of(counts) * _USE_TYPES + kinds[counts.indices],
        np.sqrt(counts.data) * (ties > 0),
    )
    totals = np.bincount(cell, weight, len(vectors) * _USE_TYPES).reshape(len(vectors), -1)
    best = matrices.top(totals, SENSES)
    shares = np.take_along_axis(totals, best, 1).astype(float)
    shares[:, 0] += 1e-9  # a verb without objects has one sense, which is the verb itself
    verb, rank = np.nonzero(shares >= 0.04 * shares.sum(axis=1, keepdims=True))
    cells = verb * _USE_TYPES + best[verb, rank]
    scaled = (weight / lengths[counts.indices]).astype(np.float32)
    mixture = sparse.csr_array((scaled, (cell, counts.indices)), (totals.size, len(sums)))[cells]
    own = np.bincount(cell, scaled * ties, totals.size)[cells, None].astype(np.float32) * vectors[verb]
    share, senses = shares[verb, rank], matrices.unit_rows(mixture @ sums - own)
    distances = (1 - np.einsum("ij,ij->i", senses, vectors[verb])) * senses.any(axis=1)
    return np.bincount(verb, share * distances) / np.bincount(verb, share)


def _entropy(counts: sparse.csr_array) -> np.ndarray:
    shares = counts.data / counts.sum(axis=1)[matrices.row_of(counts)]
    return matrices.with_values(counts, -shares * np.log(shares)).sum(axis=1)
