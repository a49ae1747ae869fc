"""A word's odds of each tag, corrected by what the lexicon knows of words that the tagger has not met."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import compress, count, repeat

import numpy as np

from pylex.corpus import tagger
from pylex.corpus.segmenter import dictionary_tag
from pylex.resources import table
from pylex.text.script import HAN
from pylex.text.tags import IS_OPEN, TAG, TAGS

GLOSS_WEIGHT = 0.85  # of glosses such as "to hunt", against the word's shape
UNGLOSSED_VERB = 0.2  # how much less often a verb than another word has no such gloss

_NOUN, _VERB, _NOMINAL = TAG["noun"], TAG["verb"], TAG["nominal"]
_NOT_CHINESE = re.compile(f"[^{HAN}]")


def of(words: list[str], kinds: Mapping[str, str], verb_shares: Mapping[str, float]) -> np.ndarray:
    """(words, tags) the probability of each tag, out of context. See `analysis.Dictionary` for the rest."""
    odds = tagger.load().odds(words)
    judged = np.fromiter(compress(count(), map(kinds.__contains__, words)), np.int64)
    kind = np.array([kinds[words[number]] for number in judged.tolist()], str)
    _open_up(odds, judged[kind == "word"])

    shares = np.fromiter(map(verb_shares.get, words, repeat(-1)), np.float32, len(words))
    glossed = np.flatnonzero(shares > 0)
    weight = GLOSS_WEIGHT * shares[glossed]
    odds[glossed] *= 1 - weight[:, None]
    odds[glossed, _VERB] += 0.85 * weight
    odds[glossed, _NOMINAL] += 0.15 * weight

    doubted = np.flatnonzero((odds[:, _VERB] >= tagger.RARE) & (shares <= 0))
    is_noun = np.fromiter(map(_is_no_verb, map(words.__getitem__, doubted.tolist())), bool)
    nouns, unglossed = doubted[is_noun], doubted[shares[doubted] == 0]
    odds[nouns, _NOUN] += odds[nouns, _VERB]
    odds[nouns, _VERB] = 0
    odds[unglossed, _VERB] *= UNGLOSSED_VERB
    odds[unglossed] /= odds[unglossed].sum(axis=1, keepdims=True)

    for name in ("name", "noun"):
        odds[judged[kind == name]] = np.eye(len(TAGS))[TAG[name]]
    return odds


def _open_up(odds: np.ndarray, discovered: np.ndarray) -> None:
    """The segmenter takes 德士 for a name and 接单 for a conjunction. Discovery has seen how they behave."""
    is_doubted = ~IS_OPEN | (np.array(TAGS) == "name")
    is_doubted[[TAG["classifier"], TAG["number"]]] = False
    moved = odds[discovered] @ is_doubted
    odds[discovered] *= ~is_doubted
    odds[discovered, _NOUN] += 0.8 * moved
    odds[discovered, _VERB] += 0.2 * moved


@cache
def _non_verbs() -> frozenset[str]:
    return frozenset(row["word"] for row in table("tagger/non_verbs"))


@cache
def _is_no_verb(word: str) -> bool:
    return word not in tagger.load().rows and (word in _non_verbs() or _is_built_as_noun(word))


def _is_built_as_noun(word: str) -> bool:
    """数据中心 ends in a noun that heads it, whereas 达成协议 opens with a verb that governs it."""
    if _NOT_CHINESE.search(word):
        return True
    if len(word) < 3 or (tag := dictionary_tag(word)) == "v":
        return False
    if tag.startswith("n"):
        return True
    first = dictionary_tag(word[:-2])
    # The segmenter takes 紧张局势 and 大暴雨 for idioms.
    is_modifier = first in ("a", "an", "b", "vn") or (len(word) > 3 and tag != "i" and first != "v")
    return is_modifier and tagger.load().chance(word[-2:], "noun", "locative") >= 0.7
