"""Frames from tagged tokens: a cascade of chunk rules, then attachment by `grammar`."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from pylex.verbs import grammar
from pylex.verbs.grammar import HEADS, Side
from pylex.verbs.letters import VERBS, among, shifted

_REACH = 12  # chunks read on either side of a verb
_ANY_NOUN = "NKR"
# Each rule: a sequence of letter sets, the letter of the chunk that they form, which of them is its head,
# and letters that must not follow. Rules apply in order, each to the whole text.
_RULES: list[tuple[list[str], str, int, str]] = [
    (["VSWYZA", "s"], "N", 0, ""),
    (["s"], "N", 0, ""),
    (["M", "M"], "M", 1, ""),
    (["MG", "U"], "U", 1, ""),
    (["M", "Q"], "M", 1, ""),
    (["Q"], "M", 0, ""),
    (["GR", "M"], "G", 1, ""),
    (["D", "A"], "A", 1, VERBS),
    (["ADNM" + VERBS, "e"], "D", 0, ""),
    (["A", "C", "A"], "A", 2, ""),
    (["A", "E"], "G", 0, ",."),
    (["T", "T"], "T", 1, ""),
    (["TU", "F"], "T", 0, ""),
    (["N", "N"], "N", 1, ""),
    (["A", "N"], "N", 1, ""),
    (["N", "N"], "N", 1, ""),
    (["GMA", "N"], "N", 1, ""),
    (["GM", "N"], "N", 1, ""),
    (["NR", "LF"], "N", 0, ""),
    (["NR", "C", "NR"], "N", 2, ""),
    (["NRTMUFG", "E", "NA"], "K", 2, ""),
    ([_ANY_NOUN, "C", _ANY_NOUN], "K", 2, ""),
    (["F"], "c", 0, ""),
]
_PHRASES = "POBI"
_PREPOSITION = HEADS.index("preposition")


@dataclass(frozen=True)
class Uses:
    verbs: np.ndarray  # (uses,) the verb's token
    frames: pa.Array  # (uses,)
    heads: np.ndarray  # (uses, HEADS) the token that heads each argument, or -1


@dataclass
class _Chunks:
    letters: np.ndarray
    heads: np.ndarray  # the token that heads the chunk
    leads: np.ndarray  # the head of its first part: a preposition, or the noun before 的

    def keep(self, is_kept: np.ndarray) -> None:
        self.letters, self.heads, self.leads = self.letters[is_kept], self.heads[is_kept], self.leads[is_kept]

    def merge(self, pattern: list[str], letter: str | None, head: int, not_before: str = "") -> None:
        starts = np.flatnonzero(among(self.letters[: -len(pattern)], pattern[0]))
        for offset, allowed in enumerate(pattern[1:], 1):
            starts = starts[among(self.letters[starts + offset], allowed)]
        starts = starts[~among(self.letters[starts + len(pattern)], not_before)]
        last = starts + len(pattern) - 1
        self.leads[last], self.heads[last] = self.heads[starts], self.heads[starts + head]
        self.letters[last] = ord(letter) if letter else self.letters[starts]
        is_kept = np.ones(len(self.letters), bool)
        for offset in range(len(pattern) - 1):
            is_kept[starts + offset] = False
        self.keep(is_kept)


def frame(before: list[str], after: list[str]) -> str:
    """A frame always has its subject: Chinese drops subjects freely, whatever the verb."""
    return " ".join(["NP", *before, "V", *after])


def find_uses(letters: np.ndarray) -> Uses:
    """Every use of a verb as a verb. `letters` must end with a clause boundary."""
    chunks = _chunk(letters)
    is_verb = among(chunks.letters, VERBS)
    verbs = np.flatnonzero(is_verb)
    # Coordinated verbs share what stands before the first and after the last.
    is_joined = is_verb & shifted(among(chunks.letters, "C"), 1) & shifted(is_verb, 2)
    first, last = verbs.copy(), verbs.copy()
    for _ in range(3):
        first -= 2 * is_joined[first - 2]
        last += 2 * is_joined[last]

    left_index, left_patterns = _distinct(_window(chunks.letters, first, -1))
    lefts = [grammar.before(pattern.rstrip(",.")[::-1]) for pattern in left_patterns]
    signals = np.array([ord(signal) for _, signal in lefts], np.uint8)[left_index]
    right_index, right_patterns = _distinct(
        np.column_stack([signals, chunks.letters[verbs], _window(chunks.letters, last, 1)])
    )
    rights = [grammar.after(pattern) for pattern in right_patterns]

    left_sides = [side for side, _ in lefts]
    heads = _heads(chunks, left_sides, left_index, first)
    heads = np.where((found := _heads(chunks, rights, right_index, last)) >= 0, found, heads)
    return Uses(chunks.heads[verbs], _frames(left_sides, left_index, rights, right_index), heads)


def _chunk(letters: np.ndarray) -> _Chunks:
    tokens = np.arange(len(letters), dtype=np.int32)
    chunks = _Chunks(letters, tokens, tokens)
    chunks.keep(letters != ord("_"))
    # A verb between 的 and the end of its phrase is a noun: 经济 的 发展.
    is_nominal = among(chunks.letters, "VSWYZ") & shifted(among(chunks.letters, "E"), -1)
    chunks.letters[is_nominal & shifted(among(chunks.letters, ",.CFE"), 1)] = ord("N")
    for rule in _RULES:
        chunks.merge(*rule)
    chunks.leads = np.where(among(chunks.letters, _PHRASES), -1, chunks.leads)  # a bare preposition has no noun
    chunks.merge([_PHRASES, _ANY_NOUN + "TMUG"], None, 1)
    return chunks


def _window(letters: np.ndarray, verbs: np.ndarray, step: int) -> np.ndarray:
    """(verbs, _REACH) the chunks outward from each verb, up to and with the clause boundary."""
    window = letters.take(verbs[:, None] + step * np.arange(1, _REACH + 1), mode="wrap")
    is_outside = np.logical_or.accumulate(among(window, ",."), axis=1)
    window[:, 1:][is_outside[:, :-1]] = 0
    return window


def _distinct(patterns: np.ndarray) -> tuple[np.ndarray, list[str]]:
    data = pa.py_buffer(np.ascontiguousarray(patterns))
    encoded = pa.Array.from_buffers(pa.binary(patterns.shape[1]), len(patterns), [None, data]).dictionary_encode()
    return encoded.indices.to_numpy(), [found.rstrip(b"\0").decode() for found in encoded.dictionary.to_pylist()]


def _heads(chunks: _Chunks, sides: list[Side], index: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    distances = np.zeros((len(sides), len(HEADS)), np.int32)
    for row, side in enumerate(sides):
        for name, distance in side.heads.items():
            distances[row, HEADS.index(name)] = distance
    distances[:, _PREPOSITION] = distances[:, HEADS.index("oblique")]
    at = (anchors[:, None] + distances[index]) % len(chunks.heads)
    is_lead = np.zeros(at.shape, bool)
    is_lead[:, _PREPOSITION] = True
    is_lead[:, HEADS.index("object")] = np.array([side.has_object_in_modifier for side in sides], bool)[index]
    is_found = (distances[index] != 0) & (chunks.leads[at] >= 0)
    return np.where(is_found, np.where(is_lead, chunks.leads[at], chunks.heads[at]), -1)


def _frames(lefts: list[Side], left_index: np.ndarray, rights: list[Side], right_index: np.ndarray) -> pa.Array:
    befores, afters = (pa.array([" ".join(side.slots) for side in sides], pa.string()).dictionary_encode() for sides in (lefts, rights))
    names = [frame(b.split(), a.split()) for b in befores.dictionary.to_pylist() for a in afters.dictionary.to_pylist()]
    chosen = befores.indices.to_numpy()[left_index] * len(afters.dictionary) + afters.indices.to_numpy()[right_index]
    return pa.array(names, pa.string()).take(chosen)
