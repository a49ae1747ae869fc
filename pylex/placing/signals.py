"""The evidence for each head. Every signal is a vote of thesaurus words that resemble the new one somehow."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from pylex.corpus.segmenter import dictionary_tag
from pylex.learning import matrices
from pylex.placing.reference import Reference, ends
from pylex.vectors.space import Vectors

CANDIDATES = 40
NEIGHBOURS = 30
# Each signal, its family in the ablation, and its weight in choosing the candidates.
SIGNALS = {
    "neighbours": ("contexts", 3),
    "position centroid": ("contexts", 2),
    "window centroid": ("contexts", 1),
    "regression": ("contexts", 1),
    "spelling": ("characters", 2),
    "spelling and length": ("characters", 1),
    "same first": ("characters", 1),
    "same last": ("characters", 1),
    "prefix word": ("words inside", 1),
    "suffix word": ("words inside", 1),
    "spelling and context": ("characters with contexts", 3),
    "context and spelling": ("characters with contexts", 2),
    "same first and context": ("characters with contexts", 1),
    "same last and context": ("characters with contexts", 1),
}
_CLASSES = 12
_FAMILIES = [family for family, _ in SIGNALS.values()]
# The family of each feature, in the order of `Evidence.features`.
FEATURES = [*_FAMILIES * 3, "mixture", *["head itself"] * (_CLASSES + 2), *["word"] * 13]


@dataclass(frozen=True)
class Queries:
    words: list[str]
    vectors: Vectors
    uses: np.ndarray  # (words,) how many uses the vectors rest on

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, rows: slice) -> "Queries":
        return Queries(self.words[rows], self.vectors[rows], self.uses[rows])


@dataclass(frozen=True)
class Evidence:
    prior: np.ndarray  # (words, heads) a rough score; all zeros where nothing is known of the word
    candidates: np.ndarray  # (words, CANDIDATES) heads
    features: np.ndarray  # (words, CANDIDATES, FEATURES)
    by_context: np.ndarray  # (words, attested reference words) similarity, 1 for the nearest
    by_spelling: sparse.csr_array  # (words, reference words)


def gather(reference: Reference, queries: Queries) -> Evidence:
    heads = reference.heads
    # The last column stands for every reference word that has no vector.
    attested = len(reference.vectors)
    by_context = np.zeros((len(queries), attested + 1), np.float32)
    np.multiply(
        reference.by_context.similarity(queries.vectors),
        reference.is_present[:attested],
        out=by_context[:, :-1],
    )
    nearest = by_context.max(axis=1)
    by_context /= np.maximum(nearest, 1e-6)[:, None]
    by_spelling = reference.spellings.similarity(queries.words)

    parts = [_inner_words(reference, queries.words, side) for side in (0, 1)]
    votes = np.stack(
        [
            *_context_votes(reference, queries, by_context[:, :-1]),
            *_spelling_votes(reference, queries.words, by_spelling, None),
            *(reference.senses[rows].toarray() * (rows >= 0)[:, None] for rows in parts),
            *_spelling_votes(reference, queries.words, by_spelling, by_context),
        ]
    )
    votes /= np.maximum(votes.sum(axis=2, keepdims=True), 1e-12)
    by_subclass = heads.by_subclass(votes)
    is_of_kind = heads.by_subclass(np.eye(heads.kind.max() + 1, dtype=np.float32)[:, heads.kind]) > 0
    by_kind = by_subclass @ is_of_kind.T.astype(np.float32)

    mixture = np.array([weight for _, weight in SIGNALS.values()], np.float32)
    prior = np.tensordot(mixture, votes, 1)
    prior *= heads.by_subclass(prior)[:, heads.subclass] + 1
    prior += 1e-9 * reference.sizes[:, 0] * prior.any(axis=1, keepdims=True)
    candidates = matrices.top(prior, CANDIDATES)

    def of_candidates(values: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return values[:, np.arange(len(queries))[:, None], columns].transpose(1, 2, 0)

    length, rows = ends(queries.words)[2], np.arange(len(queries))
    of_word = np.column_stack(
        [
            queries.uses > 0,
            np.log1p(np.minimum(queries.uses, 300)),
            np.minimum(length, 4)[:, None] == np.arange(2, 5),
            np.array([dictionary_tag(word)[0] for word in queries.words])[:, None]
            == np.array(["n", "v", "a"]),
            nearest,
            *(by_context[rows, np.minimum(part, attested)] for part in parts),
            *(np.where(part >= 0, reference.spellings.length[part], 0) > 1 for part in parts),
        ]
    )
    features = [
        np.log(of_candidates(votes, candidates) + 0.003),
        np.log(of_candidates(by_subclass, heads.subclass[candidates]) + 0.01),
        of_candidates(by_kind, heads.kind[candidates]),
        np.log(np.take_along_axis(prior, candidates, 1) + 1e-3)[..., None],
        np.minimum(heads.kind[candidates], _CLASSES - 1)[..., None] == np.arange(_CLASSES),
        np.log(reference.sizes[candidates] + 0.5),
        np.broadcast_to(of_word[:, None, :], (*candidates.shape, of_word.shape[1])),
    ]
    return Evidence(
        prior, candidates, np.concatenate(features, axis=2, dtype=np.float32), by_context, by_spelling
    )


def _context_votes(reference: Reference, queries: Queries, by_context: np.ndarray) -> list[np.ndarray]:
    senses = reference.attested_senses
    near = matrices.top(by_context, NEIGHBOURS)
    weights = np.maximum(np.take_along_axis(by_context, near, 1), 0) ** 4
    neighbours = sparse.csr_array(
        (weights.ravel(), near.ravel(), np.arange(len(near) + 1) * near.shape[1]), by_context.shape
    )
    votes = [(neighbours @ senses).toarray()]
    for view, centroids in zip(
        (queries.vectors.position, queries.vectors.window), reference.centroids, strict=True
    ):
        cosines = matrices.dense_product(view, centroids)
        cosines /= np.maximum(cosines.max(axis=1, keepdims=True), 1e-6)
        votes.append(np.square(cosines * cosines * cosines))
    return [*votes, np.maximum(queries.vectors.dense @ reference.regression, 0) ** 2]


def _spelling_votes(
    reference: Reference, words: list[str], by_spelling: sparse.csr_array, by_context: np.ndarray | None
) -> list[np.ndarray]:
    """Four votes of the words that share a character, weighted by their contexts too if those are given."""
    spellings, rows, columns = reference.spellings, matrices.row_of(by_spelling), by_spelling.indices
    first, last, length = ends(words)
    alike = by_spelling.data
    if by_context is None:
        fit = 0.3 + (np.minimum(spellings.length[columns], 4) == np.minimum(length, 4)[rows]).astype(
            np.float32
        )
        weights = [np.square(alike * alike), alike * alike * fit]
    else:
        near = np.maximum(by_context[rows, np.minimum(columns, by_context.shape[1] - 1)], 0)
        both = alike * (near + 0.05)
        weights = [both * both * both, alike * np.square(near * near)]
        fit = np.square(near + 0.1) * (near + 0.1)
    voters = [matrices.with_values(by_spelling, weight) for weight in weights]
    for ours, theirs in ((first, spellings.first), (last, spellings.last)):
        voters.append(matrices.keep(matrices.with_values(by_spelling, fit), ours[rows] == theirs[columns]))
    return [matrices.dense_product(voter, reference.senses) for voter in voters]


def _inner_words(reference: Reference, words: list[str], side: int) -> np.ndarray:
    """The row of each word's longest proper prefix (side 0) or suffix (side 1) in the thesaurus, or -1."""
    index = reference.index

    def longest(word: str) -> int:
        parts = (word[-size:] if side else word[:size] for size in range(min(len(word) - 1, 8), 0, -1))
        return next((index[part] for part in parts if part in index), -1)

    return np.array([longest(word) for word in words], np.int64)
