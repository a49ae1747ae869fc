"""Frames from tagged tokens: a cascade of chunk rules, then attachment by `grammar`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.syntax import grammar
from pylex.syntax.grammar import HEADS, Arguments
from pylex.syntax.letters import FULL_VERBS, VERBS, among, shifted

_REACH = 8  # chunks read on either side of a verb
_ANY_NOUN = "NKR"
_PHRASES = "POBI"


class Rule(NamedTuple):
    pattern: list[str]  # the letters that each part may have
    letter: str  # of the chunk that the parts form
    head: int  # which part heads it
    example: str  # with PKU tags; the tests require that the rule makes the chunk in brackets
    not_before: str = ""  # letters that must not follow


# Rules apply in order, each to the whole text. A repeated rule takes up what the ones between have made.
RULES = [
    Rule([FULL_VERBS + "A", "s"], "N", 0, "[参观/v 者/k] 来/v 了/u"),
    Rule(["s"], "N", 0, "他/r 是/v 获奖/vn [者/k]"),
    Rule(["M", "M"], "M", 1, "来/v 了/u [三十/m 多/m] 人/n"),
    Rule(["MG", "U"], "U", 1, "他/r 去/v 了/u [三/m 次/q]"),
    Rule(["M", "Q"], "M", 1, "他/r 买/v 了/u [三/m 本/q] 书/n"),
    Rule(["Q"], "M", 0, "他/r 买/v 了/u [本/q] 书/n"),
    Rule(["GR", "M"], "G", 1, "我/r 读/v 过/u [这/r 三/m 本/q] 书/n"),
    Rule(["D", "A"], "A", 1, "房子/n [很/d 大/a]", not_before=VERBS),
    Rule(["ADNM" + VERBS, "e"], "D", 0, "他/r [认真/a 地/u] 学习/v"),
    Rule(["A", "C", "A"], "A", 2, "社会/n [繁荣/a 和/c 稳定/a]"),
    Rule(["A", "E"], "G", 0, "她/r 买/v 了/u [漂亮/a 的/u] 衣服/n", not_before=",."),
    Rule(["T", "T"], "T", 1, "他/r [今天/t 上午/t] 到/v"),
    Rule(["TU", "F"], "T", 0, "他/r [三/m 年/q 前/f] 毕业/v"),
    Rule(["N", "N"], "N", 1, "[汽车/n 工厂/n] 开工/v 了/u"),
    Rule(["A", "N"], "N", 1, "他/r 买/v 了/u [新/a 房子/n]"),
    Rule(["N", "N"], "N", 1, "[公司/n 新/a 产品/n] 上市/v 了/u"),
    Rule(["GMA", "N"], "N", 1, "他/r 吃/v 了/u [一/m 个/q 苹果/n]"),
    Rule(["GM", "N"], "N", 1, "他/r 吃/v 了/u [一/m 个/q 大/a 红/a 苹果/n]"),
    Rule(["NR", "LF"], "N", 0, "书/n 在/p [桌子/n 上/f]"),
    Rule(["NR", "C", "NR"], "N", 2, "[老师/n 和/c 学生/n] 来/v 了/u", not_before="E"),
    Rule(["NRTMUFG", "E", "NA"], "K", 2, "[我/r 的/u 朋友/n] 来/v 了/u"),
    Rule([_ANY_NOUN, "C", _ANY_NOUN], "K", 2, "读/v [你/r 的/u 书/n 和/c 我/r 的/u 信/n]"),
    Rule(["F"], "c", 0, "毕业/v [以后/f] 他/r 去/v 了/u 北京/ns"),
]


@dataclass(frozen=True)
class Uses:
    verbs: np.ndarray  # (uses,) the verb's token
    frames: pa.Array  # (uses,)
    heads: np.ndarray  # (uses, HEADS) the token that heads each argument, or -1


class _Readings(NamedTuple):
    found: list[Arguments]
    which: np.ndarray  # (uses,) into `found`


@dataclass
class Chunks:
    letters: np.ndarray
    heads: np.ndarray  # the token that heads the chunk
    leads: np.ndarray  # the head of its first part: a preposition, or the noun before 的

    def keep(self, is_kept: np.ndarray) -> None:
        at = np.flatnonzero(is_kept)
        self.letters, self.heads, self.leads = self.letters.take(at), self.heads.take(at), self.leads.take(at)

    def merge(self, pattern: list[str], letter: str | None, head: int, not_before: str = "") -> None:
        starts = np.flatnonzero(among(self.letters[: -len(pattern)], pattern[0]))
        for offset, allowed in enumerate(pattern[1:], 1):
            starts = starts[among(self.letters[starts + offset], allowed)]
        starts = starts[~among(self.letters[starts + len(pattern)], not_before)]
        if not len(starts):
            return
        last = starts + len(pattern) - 1
        self.leads[last], self.heads[last] = self.heads[starts], self.heads[starts + head]
        self.letters[last] = ord(letter) if letter else self.letters[starts]
        if len(pattern) == 1:
            return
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

    left = _read(grammar.before, _left_window(chunks.letters, first))
    signals = np.array([ord(found.signal) for found in left.found], np.uint8)[left.which]
    right = _read(
        grammar.after, np.vstack([signals, chunks.letters[verbs], _right_window(chunks.letters, last)])
    )
    heads = np.full((len(verbs), len(HEADS)), -1, np.int32)
    _find_heads(chunks, left, first, heads)
    _find_heads(chunks, right, last, heads)
    return Uses(chunks.heads[verbs], _frames(left, right), heads)


def apply_rules(letters: np.ndarray, rules: list[Rule]) -> Chunks:
    tokens = np.arange(len(letters), dtype=np.int32)
    chunks = Chunks(letters, tokens, tokens)
    chunks.keep(letters != ord("_"))
    # A verb between 的 and the end of its phrase is a noun: 经济 的 发展.
    is_nominal = among(chunks.letters, FULL_VERBS) & shifted(among(chunks.letters, "E"), -1)
    chunks.letters[is_nominal & shifted(among(chunks.letters, ",.CFE"), 1)] = ord("N")
    for rule in rules:
        chunks.merge(rule.pattern, rule.letter, rule.head, rule.not_before)
    return chunks


def _chunk(letters: np.ndarray) -> Chunks:
    chunks = apply_rules(letters, RULES)
    # A bare preposition has no noun.
    chunks.leads = np.where(among(chunks.letters, _PHRASES), -1, chunks.leads)
    chunks.merge([_PHRASES, _ANY_NOUN + "TMUG"], None, 1)
    # Nor does it mark a participant: 为 促进 就业.
    chunks.letters[among(chunks.letters, "P") & (chunks.leads < 0)] = ord("O")
    return chunks


def _left_window(letters: np.ndarray, verbs: np.ndarray) -> np.ndarray:
    """(_REACH, verbs) the adverbials before each verb, its subject and one more chunk, after zeros."""
    window = np.zeros((_REACH, len(verbs)), np.uint8)
    is_adverbial, is_subject = np.ones(len(verbs), bool), np.zeros(len(verbs), bool)
    for distance in range(1, _REACH + 1):
        found = letters.take(verbs - distance, mode="wrap")
        window[-distance] = found * ((is_adverbial | is_subject) & ~among(found, ",."))
        is_subject = is_adverbial & among(found, _ANY_NOUN)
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
    return _Readings(list(distinct), np.array(numbers, np.int32)[encoded.indices.to_numpy()])


def _find_heads(chunks: Chunks, side: _Readings, anchors: np.ndarray, heads: np.ndarray) -> None:
    """Enter in `heads` the tokens that head the arguments on one side."""
    in_modifier = np.array([found.has_object_in_modifier for found in side.found], bool)
    for column, name in enumerate(HEADS):
        chunk = "oblique" if name == "preposition" else name
        distances = np.array([dict(found.heads).get(chunk, 0) for found in side.found], np.int8).take(
            side.which
        )
        uses = np.flatnonzero(distances)
        at = (anchors[uses] + distances[uses]) % len(chunks.heads)
        is_lead = in_modifier[side.which[uses]] if name == "object" else name == "preposition"
        found = np.where(is_lead, chunks.leads[at], chunks.heads[at])
        heads[uses, column] = np.where(chunks.leads[at] >= 0, found, heads[uses, column])


def _frames(left: _Readings, right: _Readings) -> pa.Array:
    (befores, before), (afters, after) = (
        np.unique([found.slots for found in side.found], return_inverse=True) for side in (left, right)
    )
    names = [frame(ours.split(), theirs.split()) for ours in befores for theirs in afters]
    return pa.array(names, pa.string()).take(before[left.which] * len(afters) + after[right.which])
