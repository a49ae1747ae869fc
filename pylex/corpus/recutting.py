"""Mends the cuts that hide a verb or invent one, and that are too rare or too local for discovery."""

import re
from collections.abc import Callable, Iterable, Set
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.corpus import tagger
from pylex.corpus.segmenter import dictionary_tag
from pylex.corpus.tokens import Tokens
from pylex.text.closed_classes import closed_class
from pylex.text.script import HAN

_ADVERBS = "又也都还已将拟仍亦则就才并未不曾所可能要会再只共"
_FOLLOWERS = "于至在为以及与和是有也都将称说指等"  # what the segmenter glues to the end of a name
_PREPOSITIONS = "于为在至自"
_COMPLEMENTS = "成为到出入在给于至"
_MAY_HIDE_VERB = f"^(?:[{_ADVERBS}][{HAN}]|[{HAN}]+[{_FOLLOWERS}{_PREPOSITIONS}着])$"
# These mean something else than their verb does with a preposition or with 着.
_FUSED = re.compile("[成作认以身]为|[属在等处位敢善便过至]于|[截直]至|来自|存在|意味着|[有接跟随本]着")


def pieces(words: pa.Array, is_listed: Callable[[str], bool]) -> dict[str, list[str]]:
    """How to split those of `words` that are a verb and a function word, or a name and what follows it."""
    found = {}
    for word in words.filter(_matches(words, _MAY_HIDE_VERB)).to_numpy(zero_copy_only=False).tolist():
        if at := _after_verb(word) or (not is_listed(word) and _inside_guess(word)):
            found[word] = [word[:at], word[at:]]
    return found


def mend_overlaps(tokens: Tokens, is_free: np.ndarray, own_words: Set[str]) -> Tokens:
    """打 造成 becomes 打造 成: a verb and its complement are likelier than two verbs in a row."""
    may_end = _matches(tokens.word_array, f"^[{HAN}][{_COMPLEMENTS}]$")
    at = np.flatnonzero(may_end.take(tokens.types[1:]))
    at = at[is_free.take(tokens.sentence_of(at))]
    at = at[pc.utf8_length(tokens.word_array).to_numpy().take(tokens.types.take(at)) == 1]
    pairs = zip(tokens.types[at].tolist(), tokens.types[at + 1].tolist(), strict=True)
    words = tokens.words
    is_miscut = [
        _is_miscut(words[first], words[second]) and words[second] not in own_words for first, second in pairs
    ]
    return tokens.lengthen(at[np.array(is_miscut, bool)])


def noun_compounds(doubtful: Iterable[str]) -> list[str]:
    """Of strings that may be words, those in which a bound noun stands before a verb: 法说, 沪指."""
    return [
        word
        for word in doubtful
        if len(word) == 2
        and dictionary_tag(word).startswith("+")
        and tagger.load().chance(word[0], "noun") >= 0.7
        and _is_verb(word[1])
        and word[0] not in "人时"
        and word[1] not in "是有称"
    ]


def _matches(words: pa.Array, pattern: str) -> np.ndarray:
    return pc.match_substring_regex(words, pattern).to_numpy(zero_copy_only=False)


@cache
def _is_verb(word: str) -> bool:
    return tagger.load().chance(word, "verb", "nominal") >= 0.3


def _is_known_verb(word: str) -> bool:
    return not dictionary_tag(word).startswith("+") and _is_verb(word)


@cache
def _after_verb(word: str) -> int:
    """Where to cut 称为, 出生于 and 放着, whose last character belongs to the frame; otherwise 0."""
    if word[-1] not in _PREPOSITIONS + "着" or _FUSED.fullmatch(word) or not _is_known_verb(word[:-1]):
        return 0
    return len(word) - 1 if _is_verb(word) or dictionary_tag(word).startswith("+") else 0


@cache
def _inside_guess(word: str) -> int:
    """Where to cut 曾任 and 陈晓凌于, which the segmenter has only guessed to be words; otherwise 0."""
    if not dictionary_tag(word).startswith("+"):
        return 0
    if len(word) == 2:
        return int(word[0] in _ADVERBS and _is_verb(word[1]))
    is_full_name = len(word) == 3 and word[0] in closed_class("surname") and word[-1] in "为和有"
    return len(word) - 1 if word[-1] in _FOLLOWERS and not is_full_name else 0


@cache
def _is_miscut(first: str, second: str) -> bool:
    takes_verb = any(
        first in closed_class(name) for name in ("modal", "pivot_verb", "clause_verb", "opens_phrase")
    )
    return not takes_verb and _is_verb(first) and _is_known_verb(first + second[0])
