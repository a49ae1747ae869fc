"""Frames from tagged tokens: `chunks`, attachment by `grammar`, then second thoughts by `choices`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.syntax import choices, grammar
from pylex.syntax.choices import ENDINGS, Cues
from pylex.syntax.chunks import ANY_NOUN, Chunks, chunk
from pylex.syntax.grammar import HEADS, Arguments
from pylex.syntax.letters import VERBS, among, shifted

_REACH = 8  # chunks read on either side of a verb


@dataclass(frozen=True)
class Uses:
    verbs: np.ndarray  # (uses,) the verb's token
    frames: pa.Array  # (uses,)
    heads: np.ndarray  # (uses, HEADS) the token that heads each argument, or -1
    clarity: np.ndarray  # (uses,) the probability that this is the verb in this frame


class _Readings(NamedTuple):
    found: list[Arguments]
    which: np.ndarray  # (uses,) into `found`
    patterns: pa.Array  # (patterns,) the distinct windows
    windows: np.ndarray  # (uses,) into `patterns`

    def endings(self) -> np.ndarray:
        """(uses,) into `ENDINGS`."""
        return np.array([_listed(found.ending) for found in self.found], np.int8).take(self.which)


def _listed(ending: str) -> int:
    """An ending too rare to have weights, such as `NP NP PP`, counts as the longest start of it that has."""
    return ENDINGS.index(
        max((one for one in ENDINGS if f"{ending} ".startswith(f"{one} ")), key=len, default="")
    )


class Draft(NamedTuple):
    """The grammar's reading of each use."""

    chunks: Chunks
    verbs: np.ndarray  # (uses,) the verb's chunk
    first: np.ndarray  # the first and the last of the verbs that are coordinated with it
    last: np.ndarray
    left: _Readings
    right: _Readings

    def frames(self) -> pa.Array:
        return _frames(self.left, self.right)


def frame(before: list[str], after: list[str]) -> str:
    """A frame always has its subject: Chinese drops subjects freely, whatever the verb."""
    return " ".join(["NP", *before, "V", *after])


def find_uses(letters: np.ndarray, words: list[str], types: np.ndarray) -> Uses:
    """Every use of a verb as a verb. `letters` must end with a clause boundary; `types` index `words`."""
    draft = first_reading(letters)
    chunks, left = draft.chunks, draft.left
    odds = choices.weigh(cues(draft, words, types))
    right = _revised(draft.right, *odds.better_endings(draft.right.endings()))

    heads = np.full((len(draft.verbs), len(HEADS)), -1, np.int32)
    _find_heads(chunks, left, draft.first, heads)
    _find_heads(chunks, right, draft.last, heads)
    return Uses(chunks.heads[draft.verbs], _frames(left, right), heads, odds.clarity(right.endings()))


def first_reading(letters: np.ndarray) -> Draft:
    chunks = chunk(letters)
    is_verb = among(chunks.letters, VERBS)
    verbs = np.flatnonzero(is_verb)
    # Coordinated verbs share what stands before the first and after the last.
    is_joined = is_verb & shifted(among(chunks.letters, "C"), 1) & shifted(is_verb, 2)
    first, last = verbs.copy(), verbs.copy()
    for _ in range(3):
        first -= 2 * is_joined[first - 2]
        last += 2 * is_joined[last]

    left = _read(grammar.before, _left_window(chunks.letters, first))
    signals = np.array([ord(found.signal) for found in left.found], np.uint8)[left.which]
    right = _read(
        grammar.after, np.vstack([signals, chunks.letters[verbs], _right_window(chunks.letters, last)])
    )
    return Draft(chunks, verbs, first, last, left, right)


def cues(draft: Draft, words: list[str], types: np.ndarray) -> list[Cues]:
    """What the choices are made from: the grammar's readings, the chunks' letters and the nearest words."""
    left, right, vocabulary = draft.left, draft.right, pa.array(words, pa.string())
    cut = pc.utf8_slice_codeunits

    def slots(side: _Readings) -> pa.Array:
        numbers = np.zeros(len(side.patterns), np.int32)
        numbers[side.windows] = side.which
        return pa.array([found.slots for found in side.found], pa.string()).take(numbers)

    def joined(*parts: pa.Array) -> pa.Array:
        return pc.binary_join_element_wise(*parts, "|")

    def of_word(name: str, tokens: np.ndarray) -> Cues:
        found = pa.array(types.take(tokens, mode="wrap")).dictionary_encode()
        values = vocabulary.take(found.dictionary)
        features = {
            name: values,
            f"{name}'s start": cut(values, 0, 1),
            f"{name}'s end": cut(values, -1),
            f"{name}'s length": pc.utf8_length(values).cast(pa.string()),
        }
        return Cues(features, found.indices.to_numpy())

    before, after, heads = slots(left), slots(right), draft.chunks.heads
    right_features = {
        "reading": after,
        "reading, signal and class": joined(after, cut(right.patterns, 0, 2)),
        "reading, class and a chunk": joined(after, cut(right.patterns, 1, 3)),
        "reading and two chunks": joined(after, cut(right.patterns, 2, 4)),
        "reading and four chunks": joined(after, cut(right.patterns, 2, 6)),
    }
    left_features = {
        "left reading and a chunk": joined(before, cut(left.patterns, -1)),
        "three chunks before": cut(left.patterns, -3),
    }
    return [
        Cues(right_features, right.windows),
        Cues(left_features, left.windows),
        of_word("verb", heads[draft.verbs]),
        of_word("last word", heads[draft.first] - 1),
        of_word("next word", heads[draft.last] + 1),
    ]


def _left_window(letters: np.ndarray, verbs: np.ndarray) -> np.ndarray:
    """(_REACH, verbs) the adverbials before each verb, its subject and one more chunk, after zeros."""
    window = np.zeros((_REACH, len(verbs)), np.uint8)
    is_adverbial, is_subject = np.ones(len(verbs), bool), np.zeros(len(verbs), bool)
    for distance in range(1, _REACH + 1):
        found = letters.take(verbs - distance, mode="wrap")
        window[-distance] = found * ((is_adverbial | is_subject) & ~among(found, ",."))
        is_subject = is_adverbial & among(found, ANY_NOUN)
        is_adverbial &= among(found, grammar.PREVERBAL)
    return window


def _right_window(letters: np.ndarray, verbs: np.ndarray) -> np.ndarray:
    """(_REACH, verbs) the chunks after each verb, up to and with the clause boundary, then zeros."""
    window = np.zeros((_REACH, len(verbs)), np.uint8)
    is_inside = np.ones(len(verbs), bool)
    for distance in range(_REACH):
        window[distance] = letters.take(verbs + distance + 1, mode="clip") * is_inside
        is_inside &= ~among(window[distance], ",.")
    # What follows the next verb matters only in a relative clause. Without it, far fewer windows differ.
    may_be_relative, is_open = among(window, "E").any(axis=0), np.ones(len(verbs), bool)
    for found in window:
        found *= is_open
        may_be_relative |= among(found, "GM")
        is_open &= may_be_relative | ~among(found, VERBS)
    return window


def _read(rule: Callable[[str], Arguments], window: np.ndarray) -> _Readings:
    """Apply the grammar once to each distinct column of `window`."""
    data = pa.py_buffer(np.ascontiguousarray(window.T))
    encoded = pa.Array.from_buffers(pa.binary(len(window)), window.shape[1], [None, data]).dictionary_encode()
    patterns = pc.ascii_trim(encoded.dictionary.cast(pa.binary()).cast(pa.string()), "\0")
    distinct: dict[Arguments, int] = {}
    numbers = [
        distinct.setdefault(found, len(distinct))
        for found in map(rule, patterns.to_numpy(zero_copy_only=False))
    ]
    windows = encoded.indices.to_numpy()
    return _Readings(list(distinct), np.array(numbers, np.int32)[windows], patterns, windows)


def _revised(side: _Readings, uses: np.ndarray, endings: np.ndarray) -> _Readings:
    """Read these uses again, each distinct pair of a window and an ending once."""
    pairs, pair = np.unique(side.windows[uses] * len(ENDINGS) + endings, return_inverse=True)
    windows, wanted = np.divmod(pairs, len(ENDINGS))
    readings = map(grammar.reread, side.patterns.take(windows).to_pylist(), np.take(ENDINGS, wanted).tolist())
    distinct = {found: number for number, found in enumerate(side.found)}
    which = side.which.copy()
    which[uses] = np.array([distinct.setdefault(found, len(distinct)) for found in readings], np.int32)[pair]
    return side._replace(found=list(distinct), which=which)


def _find_heads(chunks: Chunks, side: _Readings, anchors: np.ndarray, heads: np.ndarray) -> None:
    """Enter in `heads` the tokens that head the arguments on one side."""
    in_modifier = np.array([found.has_object_in_modifier for found in side.found], bool)
    for column, name in enumerate(HEADS):
        argument = "oblique" if name == "preposition" else name
        distances = np.array([dict(found.heads).get(argument, 0) for found in side.found], np.int8).take(
            side.which
        )
        uses = np.flatnonzero(distances)
        at = (anchors[uses] + distances[uses]) % len(chunks.heads)
        is_lead = in_modifier[side.which[uses]] if name == "object" else name == "preposition"
        leads = chunks.leads[chunks.heads[at]]
        found = np.where(is_lead, leads, chunks.heads[at])
        heads[uses, column] = np.where(leads >= 0, found, heads[uses, column])


def _frames(left: _Readings, right: _Readings) -> pa.Array:
    (befores, before), (afters, after) = (
        np.unique([found.slots for found in side.found], return_inverse=True) for side in (left, right)
    )
    names = [frame(ours.split(), theirs.split()) for ours in befores for theirs in afters]
    return pa.array(names, pa.string()).take(before[left.which] * len(afters) + after[right.which])
