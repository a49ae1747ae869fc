"""How a string behaves in the corpus and how it is built. Nothing here depends on how it was first cut."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from pylex.corpus import tagger
from pylex.corpus.segmenter import code_points
from pylex.corpus.tokens import joined_keys, string_keys
from pylex.discovery.strings import USES, Strings
from pylex.learning import matrices
from pylex.parallel import thread_map, together
from pylex.text.tags import TAG, TAGS

KINDS = ["word", "name", "phrase"]
_CUES = 32  # frequent neighbours that count by themselves; the others count by their part of speech
_LONGEST = 8


@dataclass(frozen=True)
class Description:
    behaviour: np.ndarray  # (candidates, features)
    spelling: np.ndarray  # (candidates, features)
    overlap: np.ndarray  # (candidates,) the share of uses in which a part forms a word with its neighbour
    cut: np.ndarray  # (candidates,) where the string most plausibly falls in two
    variety: np.ndarray  # (candidates,) the smaller of the two boundary entropies
    counted: np.ndarray  # (candidates,) the share of uses that follow a classifier
    cohesion: np.ndarray  # (candidates,) the share of its rarer part's uses that fall inside the string


def describe(strings: Strings, chosen: np.ndarray, labels: np.ndarray, known: list[str]) -> Description:
    """Describe the `chosen` strings. `labels` index KINDS, or are -1; `known` are further words."""
    texts = [strings.texts[i] for i in chosen]
    odds, company = together(partial(_odds, strings), partial(_company, strings, chosen))
    classes = _neighbour_classes(strings, odds)
    (cut, first, last), left, right = together(
        partial(best_cuts, strings, texts),
        *(partial(_side, counts, classes, chosen, labels, odds) for counts in (strings.left, strings.right)),
    )
    overlaps, by_characters = together(
        partial(_overlaps, strings, chosen, first, last),
        partial(_spelling_evidence, texts, cut, labels, known),
    )
    length, frequency = strings.lengths[chosen], strings.frequency[chosen]
    # A part's count includes the uses in which it is a token of this very string.
    free = [
        np.maximum(np.append(strings.frequency, 0)[part] - strings.as_run[chosen], 0)
        for part in (first, last)
    ]
    shares = [frequency / (frequency + count) for count in free]
    build = [np.minimum(length, 5)[:, None] == np.arange(2, 6), cut == 1, length - cut == 1]
    behaviour = [
        *build,
        np.log(np.minimum(frequency, USES)),
        *shares,
        *map(np.log, shares),
        *overlaps,
        company,
    ]
    behaviour.append(np.log(shares[0] * shares[1] * strings.as_token.sum() / frequency))
    for (profiles, own), part, count in zip((left, right), (first, last), free, strict=True):
        # A phrase stands where its first part stands alone, and is followed by what follows its last.
        alone = profiles[part] * strings.frequency[part, None].astype(np.float32)
        alone -= profiles[chosen] * strings.as_run[chosen, None].astype(np.float32)
        roots = np.sqrt(profiles[chosen])
        alike = np.einsum("ij,ij->i", roots, matrices.unit_rows(np.sqrt(np.maximum(alone, 0))))
        behaviour += [own, roots, alike * count / (count + 5)]
    padded_odds = np.pad(odds, ((0, 1), (0, 0)))
    spelling = [*build, *(padded_odds[np.where(part < strings.types, part, -1)] for part in (first, last))]
    spelling += by_characters
    acts, spelled = thread_map(_stacked, (behaviour, spelling))
    variety = np.minimum(left[1][:, 0], right[1][:, 0])
    neighbours = strings.left[chosen]
    is_measure = odds[:, TAG["classifier"]] + odds[:, TAG["number"]] > 0.5  # 辆, and 一辆 too
    is_measure &= ~tagger.is_numeric(strings.texts[: strings.types])
    counted = neighbours @ is_measure / np.maximum(neighbours.sum(axis=1), 1)
    return Description(acts, spelled, np.maximum(*overlaps), cut, variety, counted, np.maximum(*shares))


def _stacked(columns: list[np.ndarray]) -> np.ndarray:
    return np.hstack([column.reshape(len(column), -1) for column in columns], dtype=np.float32)


def _overlaps(strings: Strings, chosen: np.ndarray, first: np.ndarray, last: np.ndarray) -> list[np.ndarray]:
    """On each side, how often the neighbour and the nearer part spell a token: 教育|局局长, 冠|病疫情."""
    keys = string_keys(strings.texts)
    is_token = (strings.as_token >= 2) & (strings.lengths > 1)
    tokens, uses = pa.array(keys[is_token]), np.append(strings.as_token[is_token], 0)
    found = []
    for counts, part, is_left in ((strings.left[chosen], first, True), (strings.right[chosen], last, False)):
        rows = matrices.row_of(counts)
        before, after = (counts.indices, part[rows]) if is_left else (part[rows], counts.indices)
        rival = pc.index_in(joined_keys(keys[before], keys[after], strings.lengths[after]), tokens).fill_null(
            -1
        )
        # The rival must be about as common as the cut that it disputes.
        disputed = counts.data * (strings.frequency[chosen] / np.maximum(counts.sum(axis=1), 1))[rows]
        hits = matrices.with_values(
            counts, counts.data * (part[rows] >= 0) * (uses[rival.to_numpy()] >= disputed / 2)
        )
        found.append(hits.sum(axis=1) / np.maximum(counts.sum(axis=1), 1))
    return found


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
        best[rows], cut[rows], first[rows], last[rows] = (
            score[is_better],
            at,
            heads[is_better],
            tails[is_better],
        )
    return cut, first, last


def _odds(strings: Strings) -> np.ndarray:
    return tagger.load().odds(strings.texts[: strings.types])


def _neighbour_classes(strings: Strings, odds: np.ndarray) -> sparse.csr_array:
    """(types, classes) each token type's class as a neighbour."""
    classes = odds.argmax(axis=1)
    is_short = strings.lengths[: strings.types] == 1
    classes[is_short & np.isin(classes, [TAG["noun"], TAG["name"]])] = len(
        TAGS
    )  # a loose character: a bad cut
    cues = np.argsort(-strings.as_token[: strings.types], kind="stable")[:_CUES]
    classes[cues] = len(TAGS) + 1 + np.arange(len(cues))
    return matrices.count(np.arange(strings.types), classes, (strings.types, len(TAGS) + 1 + _CUES))


def _side(
    counts: sparse.csr_array,
    classes: sparse.csr_array,
    chosen: np.ndarray,
    labels: np.ndarray,
    odds: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Every string's profile of neighbours on one side, and the chosen strings' features, entropy first."""
    profiles = counts @ classes.toarray() / np.maximum(counts.sum(axis=1), 1)[:, None]
    own = counts[chosen]
    total = np.maximum(own.sum(axis=1), 1)
    share = own.data / total[matrices.row_of(own)]
    # A punctuation mark is a sure boundary, so each use next to one counts as a new neighbour.
    is_mark = (odds[:, TAG["punctuation"]] > 0.5)[own.indices]
    entropy = matrices.with_values(own, -share * np.log(np.where(is_mark, share / own.data, share))).sum(
        axis=1
    )
    commonest = matrices.with_values(own, share * ~is_mark).max(axis=1).toarray()
    evidence = _evidence(matrices.with_values(own, np.sqrt(share)), labels)
    return profiles, np.column_stack([entropy, entropy / np.log(total + 1), commonest, evidence])


def _company(strings: Strings, chosen: np.ndarray) -> np.ndarray:
    """A short vector of each string's neighbours, in which places lie near places and firms near firms."""
    common = np.argsort(-strings.as_token[: strings.types], kind="stable")[:4000]
    counts = sparse.hstack([strings.left[chosen][:, common], strings.right[chosen][:, common]], format="csr")
    weights = matrices.unit_sparse_rows(matrices.ppmi(counts, matrices.column_chances(counts)))
    examples = np.argsort(-strings.as_token[chosen], kind="stable")[:20_000]
    return matrices.unit_rows(weights @ matrices.principal_axes(weights[examples], 32)[0])


def _spelling_evidence(
    texts: list[str], cut: np.ndarray, labels: np.ndarray, known: list[str]
) -> list[np.ndarray]:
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
    return np.column_stack(
        [matrices.with_values(marks, marks.data * log).sum(axis=1) / totals for log in logs.T]
    )
