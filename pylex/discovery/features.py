"""How a string behaves in the corpus. Each feature has a name, and means the same in any corpus."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import compress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from pylex.corpus import tagger
from pylex.corpus.tokens import joined_keys, string_keys
from pylex.discovery.strings import MIN_COHESION, USES, Strings
from pylex.learning import matrices
from pylex.parallel import together
from pylex.text.tags import TAG, TAGS

KINDS = ["word", "name", "phrase"]
WORD, NAME, PHRASE = range(3)
Features = dict[str, np.ndarray]  # a value for each candidate, by the feature's name

# These neighbours count by themselves; the others count by their part of speech.
_CUES = [*"的在和与及是了等有为对将于不说、，。", "表示"]
_NEIGHBOURS = [*TAGS, "loose character", *_CUES]
_LONGEST = 8


@dataclass(frozen=True)
class Candidates:
    texts: list[str]
    parts: list[tuple[str, str]]  # where each most plausibly falls in two
    has_token: np.ndarray  # the first cut leaves it whole at least once
    can_join: np.ndarray  # it is mostly a run, which holds together among varied neighbours
    behaviour: Features

    def only(self, is_kept: np.ndarray) -> "Candidates | None":
        if not is_kept.any():
            return None
        return Candidates(
            list(compress(self.texts, is_kept)),
            list(compress(self.parts, is_kept)),
            self.has_token[is_kept],
            self.can_join[is_kept],
            {name: values[is_kept] for name, values in self.behaviour.items()},
        )


def named(prefix: str, names: Iterable[str], columns: np.ndarray) -> Features:
    return {f"{prefix} {name}": column for name, column in zip(names, columns.T, strict=True)}


def describe(strings: Strings, chosen: np.ndarray, listed_kinds: np.ndarray) -> Candidates:
    """Describe the `chosen` strings. `listed_kinds` index KINDS, or are -1 where no list tells."""
    texts = [strings.texts[i] for i in chosen]
    odds, (cut, first, last) = together(
        partial(tagger.load().odds, strings.texts[: strings.types]), partial(best_cuts, strings, texts)
    )
    classes = _neighbour_classes(strings, odds)
    length, frequency = strings.lengths[chosen], strings.frequency[chosen]
    is_token = strings.as_token[chosen] > strings.as_run[chosen]
    found = {
        "is mostly one token": is_token,
        "log uses": np.log(np.minimum(frequency, USES)),
        "log size of the text": np.full(len(texts), np.log(np.clip(strings.as_token.sum(), 2e4, 2e7))),
    }
    found["left overlap"], found["right overlap"] = _overlaps(strings, chosen, first, last)
    for side, counts, part in (("left", strings.left, first), ("right", strings.right, last)):
        own = _variety(counts[chosen], odds) | _resemblance(counts[chosen], listed_kinds)
        own |= _beside_part(strings, chosen, part, counts @ classes)
        found |= {f"{side} {name}": values for name, values in own.items()}
    shares = found["left part's share"], found["right part's share"]
    found["mutual information"] = np.log(shares[0] * shares[1] * strings.as_token.sum() / frequency)
    found["cohesion"] = np.maximum(*shares)
    found["variety"] = np.minimum(found["left entropy"], found["right entropy"])
    # A long run, such as a name with its title, must hardly ever come apart.
    is_tight = found["cohesion"] >= np.where(length > 3, 0.5, MIN_COHESION)
    parts = [(text[:at], text[at:]) for text, at in zip(texts, cut.tolist(), strict=True)]
    can_join = ~is_token & is_tight & (found["variety"] >= 0.5)
    return Candidates(texts, parts, strings.as_token[chosen] > 0, can_join, found)


def _beside_part(
    strings: Strings, chosen: np.ndarray, part: np.ndarray, counts: sparse.csr_array
) -> Features:
    """The classes of the neighbours on one side, and how the part on that side behaves elsewhere."""
    own, of_part = (
        counts[rows].toarray() / np.maximum(counts[rows].sum(axis=1), 1)[:, None] for rows in (chosen, part)
    )
    frequency, as_run = strings.frequency[chosen], strings.as_run[chosen]
    # A part's count includes the uses in which it is a token of this very string.
    free = np.maximum(np.append(strings.frequency, 0)[part] - as_run, 0)
    share = frequency / (frequency + free)
    # A phrase stands where its first part stands alone, and is followed by what follows its last.
    alone = np.maximum(of_part * strings.frequency[part, None] - own * as_run[:, None], 0)
    alike = np.einsum("ij,ij->i", np.sqrt(own), matrices.unit_rows(np.sqrt(alone)))
    return named("neighbour", _NEIGHBOURS, np.sqrt(own)) | {
        "part's share": share,
        "part's log share": np.log(share),
        "part's likeness": alike * free / (free + 5),
    }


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


def _neighbour_classes(strings: Strings, odds: np.ndarray) -> sparse.csr_array:
    """(types, _NEIGHBOURS) each token type's class as a neighbour."""
    classes = odds.argmax(axis=1)
    is_short = strings.lengths[: strings.types] == 1
    classes[is_short & np.isin(classes, [TAG["noun"], TAG["name"]])] = _NEIGHBOURS.index("loose character")
    for cue in _CUES:
        if strings.index.get(cue, strings.types) < strings.types:
            classes[strings.index[cue]] = _NEIGHBOURS.index(cue)
    return matrices.count(np.arange(strings.types), classes, (strings.types, len(_NEIGHBOURS)))


def _shares(neighbours: sparse.csr_array) -> np.ndarray:
    return neighbours.data / neighbours.sum(axis=1)[matrices.row_of(neighbours)]


def _variety(neighbours: sparse.csr_array, odds: np.ndarray) -> Features:
    share = _shares(neighbours)
    # A punctuation mark is a sure boundary, so each use next to one counts as a new neighbour.
    is_mark = (odds[:, TAG["punctuation"]] > 0.5)[neighbours.indices]
    surprise = -np.log(np.where(is_mark, share / neighbours.data, share))
    entropy = matrices.with_values(neighbours, share * surprise).sum(axis=1)
    return {
        "entropy": entropy,
        "relative entropy": entropy / np.log(np.maximum(neighbours.sum(axis=1), 1) + 1),
        "commonest neighbour": matrices.with_values(neighbours, share * ~is_mark).max(axis=1).toarray(),
    }


def _resemblance(neighbours: sparse.csr_array, listed_kinds: np.ndarray) -> Features:
    marks = matrices.with_values(neighbours, np.sqrt(_shares(neighbours)))
    return named("neighbours suit a", KINDS, evidence(marks, listed_kinds))


def evidence(marks: sparse.csr_array, labels: np.ndarray) -> np.ndarray:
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
