"""How a string behaves in the corpus and how it is built. Nothing here depends on how it was first cut."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import sparse

from pylex.corpus import tagger
from pylex.corpus.segmenter import code_points
from pylex.corpus.tags import TAG, TAGS
from pylex.discovery.strings import Strings
from pylex.learning import matrices
from pylex.parallel import together

KINDS = ["word", "name", "phrase"]
_CUES = 32  # frequent neighbours that count by themselves; the others count by their part of speech
_LONGEST = 8


@dataclass(frozen=True)
class Description:
    features: np.ndarray  # (candidates, features)
    cut: np.ndarray  # (candidates,) where the string most plausibly falls in two
    variety: np.ndarray  # (candidates,) the smaller of the two boundary entropies
    cohesion: np.ndarray  # (candidates,) the share of its rarer part's uses that fall inside the string


def describe(strings: Strings, chosen: np.ndarray, labels: np.ndarray, known: list[str]) -> Description:
    """Describe the `chosen` strings. `labels` index KINDS, or are -1; `known` are further words."""
    texts = [strings.texts[i] for i in chosen]
    odds = _odds(strings)
    classes = _neighbour_classes(strings, odds)
    (cut, first, last), left, right = together(
        partial(best_cuts, strings, texts),
        *(partial(_side, counts, classes, chosen, labels, odds) for counts in (strings.left, strings.right)),
    )
    length, frequency = np.fromiter(map(len, texts), np.int64), strings.frequency[chosen]
    # A part's count includes the uses in which it is a token of this very string.
    free = [np.maximum(np.append(strings.frequency, 0)[part] - strings.as_run[chosen], 0) for part in (first, last)]
    shares = [frequency / (frequency + count) for count in free]
    columns = [
        np.minimum(length, 5)[:, None] == np.arange(2, 6),
        cut == 1,
        length - cut == 1,
        np.log(np.minimum(frequency, 200)),
        *shares,
        *map(np.log, shares),
        np.log(shares[0] * shares[1] * strings.as_token.sum() / frequency),
        *(np.append(odds, np.zeros((1, len(TAGS)), np.float32), 0)[np.where(p < strings.types, p, -1)] for p in (first, last)),
        *_spelling_evidence(texts, cut, labels, known),
    ]
    for profiles, own in (left, right):
        # A phrase stands where its first part stands alone, and is followed by what follows its last.
        columns += [own, *(np.einsum("ij,ij->i", profiles[chosen], profiles[part]) * (part >= 0) for part in (first, last))]
    features = np.column_stack([column.astype(np.float32, copy=False) for column in columns])
    return Description(features, cut, np.minimum(left[1][:, 0], right[1][:, 0]), np.maximum(*shares))


def best_cuts(strings: Strings, texts: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The likeliest cut of each text in two, and the two parts as strings (-1 if never seen alone)."""
    index, length = strings.index, np.fromiter(map(len, texts), np.int64, len(texts))
    weight = np.log(np.append(strings.frequency, 0.1))
    best = np.full(len(texts), -np.inf)
    cut, first, last = np.ones((3, len(texts)), np.int64)
    for at in range(1, _LONGEST):
        rows = np.flatnonzero(length > at)
        long_enough = [texts[row] for row in rows.tolist()]
        heads = np.array([index.get(text[:at], -1) for text in long_enough], np.int64)
        tails = np.array([index.get(text[at:], -1) for text in long_enough], np.int64)
        score = weight[heads] + weight[tails]
        is_better = score > best[rows]
        rows = rows[is_better]
        best[rows], cut[rows], first[rows], last[rows] = score[is_better], at, heads[is_better], tails[is_better]
    return cut, first, last


def _odds(strings: Strings) -> np.ndarray:
    return tagger.load().odds(strings.texts[: strings.types])


def _neighbour_classes(strings: Strings, odds: np.ndarray) -> sparse.csr_array:
    """(types, classes) each token type's class as a neighbour."""
    classes = odds.argmax(axis=1)
    is_short = np.fromiter(map(len, strings.texts[: strings.types]), np.int64) == 1
    classes[is_short & np.isin(classes, [TAG["noun"], TAG["name"]])] = len(TAGS)  # a loose character: a bad cut
    cues = np.argsort(-strings.as_token[: strings.types], kind="stable")[:_CUES]
    classes[cues] = len(TAGS) + 1 + np.arange(len(cues))
    return matrices.count(np.arange(strings.types), classes, (strings.types, len(TAGS) + 1 + _CUES))


def _side(
    counts: sparse.csr_array, classes: sparse.csr_array, chosen: np.ndarray, labels: np.ndarray, odds: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Every string's profile of neighbours on one side, and the chosen strings' features, entropy first."""
    profiles = matrices.unit_rows(np.sqrt(counts @ classes.toarray()))
    own = counts[chosen]
    total = np.maximum(own.sum(axis=1), 1)
    share = own.data / total[matrices.row_of(own)]
    # A punctuation mark is a sure boundary, so each use next to one counts as a new neighbour.
    is_mark = (odds[:, TAG["punctuation"]] > 0.5)[own.indices]
    entropy = matrices.with_values(own, -share * np.log(np.where(is_mark, share / own.data, share))).sum(axis=1)
    commonest = matrices.with_values(own, share * ~is_mark).max(axis=1).toarray()
    evidence = _evidence(matrices.with_values(own, np.sqrt(share)), labels)
    return profiles, np.column_stack([entropy, entropy / np.log(total + 1), commonest, evidence, profiles[chosen]])


def _spelling_evidence(texts: list[str], cut: np.ndarray, labels: np.ndarray, known: list[str]) -> list[np.ndarray]:
    """What the first, the last and all characters say, and those at the cut, among strings of this length."""
    everything = texts + known
    labels = np.append(labels, np.full(len(known), KINDS.index("word")))
    length = np.fromiter(map(len, everything), np.int64)
    characters = np.unique(code_points("".join(everything)), return_inverse=True)[1]
    ends, rows, width = length.cumsum(), np.arange(len(everything)), characters.max() + 1
    first, last, is_long = characters[ends - length], characters[ends - 1], length > 2
    inner = (ends - length)[: len(texts)] + cut
    views = [
        (rows, first),
        (rows, last),
        (rows, first + width * is_long),
        (rows, last + width * is_long),
        (np.repeat(rows, length), characters),
        (rows[: len(texts)], characters[inner]),
        (rows[: len(texts)], characters[inner - 1]),
    ]
    return [_evidence(matrices.count(*view, (len(rows), 2 * width)), labels)[: len(texts)] for view in views]


def _evidence(marks: sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """(rows, KINDS) the mean log share of each kind among the other rows that bear this row's marks."""
    is_kind = (labels[:, None] == np.arange(len(KINDS))).astype(np.float32)
    is_kind *= 1000 / np.maximum(is_kind.T @ marks.sum(axis=1), 1)  # every kind weighs the same
    rows = matrices.row_of(marks)
    others = np.maximum((marks.T @ is_kind)[marks.indices] - marks.data[:, None] * is_kind[rows], 0) + 0.1
    logs = np.log(others / (others @ np.ones(len(KINDS), np.float32))[:, None])
    totals = np.maximum(marks.sum(axis=1), 1e-6)
    return np.column_stack([matrices.with_values(marks, marks.data * log).sum(axis=1) / totals for log in logs.T])
