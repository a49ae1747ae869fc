"""Noun phrases and prepositional phrases, from a cascade of rules over letters."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pylex.syntax.letters import FULL_VERBS, VERBS, among, shifted

ANY_NOUN = "NKR"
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
    Rule([ANY_NOUN, "C", ANY_NOUN], "K", 2, "读/v [你/r 的/u 书/n 和/c 我/r 的/u 信/n]"),
    Rule(["F"], "c", 0, "毕业/v [以后/f] 他/r 去/v 了/u 北京/ns"),
]


@dataclass
class Chunks:
    letters: np.ndarray
    heads: np.ndarray  # the token that heads the chunk
    # (tokens,) by a chunk's head, the head of its first part: a preposition, or the noun before 的
    leads: np.ndarray

    def keep(self, is_kept: np.ndarray) -> None:
        at = np.flatnonzero(is_kept)
        self.letters, self.heads = self.letters.take(at), self.heads.take(at)

    def merge(self, pattern: list[str], letter: str | None, head: int, not_before: str = "") -> None:
        starts = np.flatnonzero(among(self.letters[: -len(pattern)], pattern[0]))
        for offset, allowed in enumerate(pattern[1:], 1):
            starts = starts[among(self.letters[starts + offset], allowed)]
        starts = starts[~among(self.letters[starts + len(pattern)], not_before)]
        if not len(starts):
            return
        last = starts + len(pattern) - 1
        heads = self.heads[starts + head]
        self.leads[heads], self.heads[last] = self.heads[starts], heads
        self.letters[last] = ord(letter) if letter else self.letters[starts]
        if len(pattern) == 1:
            return
        is_kept = np.ones(len(self.letters), bool)
        for offset in range(len(pattern) - 1):
            is_kept[starts + offset] = False
        self.keep(is_kept)


def apply_rules(letters: np.ndarray, rules: list[Rule]) -> Chunks:
    tokens = np.arange(len(letters), dtype=np.int32)
    chunks = Chunks(letters, tokens, tokens.copy())
    chunks.keep(letters != ord("_"))
    # A verb between 的 and the end of its phrase is a noun: 经济 的 发展.
    is_nominal = among(chunks.letters, FULL_VERBS) & shifted(among(chunks.letters, "E"), -1)
    chunks.letters[is_nominal & shifted(among(chunks.letters, ",.CFE"), 1)] = ord("N")
    for rule in rules:
        chunks.merge(rule.pattern, rule.letter, rule.head, rule.not_before)
    return chunks


def chunk(letters: np.ndarray) -> Chunks:
    chunks = apply_rules(letters, RULES)
    # A bare preposition has no noun.
    chunks.leads[chunks.heads[among(chunks.letters, _PHRASES)]] = -1
    chunks.merge([_PHRASES, ANY_NOUN + "TMUG"], None, 1)
    # Nor does it mark a participant: 为 促进 就业.
    phrases = np.flatnonzero(among(chunks.letters, "P"))
    chunks.letters[phrases[chunks.leads[chunks.heads[phrases]] < 0]] = ord("O")
    return chunks
