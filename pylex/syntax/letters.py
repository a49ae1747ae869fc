"""One letter per token: the alphabet in which the chunk rules and the frame grammar are written.

N noun        R pronoun     G determiner   M number      Q classifier   U measure (次, 年, 元)
T time        F localiser   A adjective    D adverb      n negation     X modal
V verb        S verb that takes a clause   W pivot verb  Y ditransitive  Z both pivot and clause
H verb that takes a verb phrase          J verb of telling, which takes a hearer and a clause
q direction   r result      z aspect       E 的          e 地           d 得     s suffix (者, 性)
P preposition of a participant             O any other preposition      B 把     I 被
C coordinator c conjunction L 等, 们       , comma or colon   . other boundary   _ ignored
"""

from collections.abc import Callable, Set
from functools import cache
from itertools import repeat

import numpy as np
import pyarrow as pa

from pylex.text.closed_classes import closed_class
from pylex.text.tags import TAG, TAGS

FULL_VERBS = "VSWYZHJ"
VERBS = FULL_VERBS + "X"

_BY_TAG = {
    "other": "N", "noun": "N", "name": "N", "nominal": "N", "verb": "V", "adjective": "A", "adverb": "D",
    "preposition": "O", "conjunction": "c", "pronoun": "R", "number": "M", "classifier": "Q", "time": "T",
    "locative": "F", "particle": "s", "punctuation": ".",
}  # fmt: skip
# A closed class gives its letter to a word only where the word has one of these tags. Later rows win.
_BY_CLASS = [
    ("particle", "_", "particle"),
    ("control_verb", "H", "verb"),
    ("clause_verb", "S", "verb"),
    ("pivot_verb", "W", "verb"),
    ("ditransitive", "Y", "verb"),
    ("telling_verb", "J", "verb"),
    ("modal", "X", "verb"),
    ("measure", "U", "noun classifier number particle"),
    ("determiner", "G", "pronoun number adjective"),
    ("participant", "P", "preposition"),
    ("coordinator", "C", "conjunction punctuation"),
    ("et_cetera", "L", "particle noun other"),
    ("negation", "n", "adverb"),
    ("aspect", "z", "particle"),
    ("linker", "E", " ".join(TAGS)),
    ("manner", "e", "particle conjunction"),
    ("extent", "d", "particle"),
    ("ba", "B", "preposition verb"),
    ("bei", "I", "preposition"),
]
_QUOTES = set("“”‘’「」『』\"'·‧•")
_LOCALISERS = {*"上下中内外里前后时间", "之后", "以后", "之前", "以来", "之间", "之中"}
_FALSE_COMPLEMENTS = {  # words that begin another phrase before these
    "来": {"自"}, "出": {"自", "于"}, "进": {"一", "一步"}, "好": {"几", "多"}, "上": {*"百千万亿季月周年"},
}  # fmt: skip
_ASPECTS = {"了": 1, "咗": 1, "着": 2, "紧": 2, "过": 3}
_PERFECT_NEGATIONS = {"没", "没有", "未", "冇", "从未", "尚未", "并未", "未有"}


def among(letters: np.ndarray, wanted: str) -> np.ndarray:
    return np.frombuffer(letters.tobytes().translate(_mask(wanted)), bool).reshape(letters.shape)


def shifted(values: np.ndarray, offset: int) -> np.ndarray:
    """The value `offset` places ahead. A shard ends with a boundary, so wrapping round is harmless."""
    return np.roll(values, -offset)


def spell(words: list[str], types: np.ndarray, tags: np.ndarray) -> np.ndarray:
    """(tokens,) letters for tokens given as indices into `words`."""
    index = dict(zip(words, range(len(words)), strict=True))
    # Several spellings may share one identity; a class is looked up through the last of them.
    types = np.fromiter(map(index.__getitem__, words), np.int64).take(types)

    def is_in(members: Set[str]) -> np.ndarray:
        mask = np.zeros(len(words), bool)
        mask[[index[word] for word in members if word in index]] = True
        return mask

    grid = np.tile(np.frombuffer("".join(_BY_TAG[tag] for tag in TAGS).encode(), np.uint8), (len(words), 1))
    for name, letter, allowed in _BY_CLASS:
        grid[np.ix_(is_in(closed_class(name)), np.array([TAG[tag] for tag in allowed.split()]))] = ord(letter)
    grid[is_in(closed_class("clause_verb") & closed_class("pivot_verb")), TAG["verb"]] = ord("Z")
    grid[is_in(_LOCALISERS), TAG["preposition"]] = ord("F")
    grid[is_in({"由"}), TAG["verb"]] = ord("P")
    grid[is_in({"被"})] = ord("I")
    grid[is_in(set("，,：:"))] = ord(",")
    grid[is_in(_QUOTES)] = ord("_")
    letters = grid.take(types * len(TAGS) + tags)

    def token_in(members: Set[str]) -> np.ndarray:
        return is_in(members).take(types)

    after_verb = shifted(among(letters, FULL_VERBS), -1)
    letters[after_verb & token_in(closed_class("aspect")) & among(letters, VERBS)] = ord("z")
    letters[after_verb & token_in({"得"}) & among(letters, VERBS)] = ord("d")
    after_verb = shifted(among(letters, FULL_VERBS), -1)
    _find_complements(letters, types, is_in, np.flatnonzero(after_verb))
    letters[after_verb & token_in(closed_class("goal")) & among(letters, VERBS + "P")] = ord("O")
    letters[after_verb & token_in({"于"}) & shifted(among(letters, VERBS), 1)] = ord("_")  # 用 于 发电
    _drop_second_objects(letters, words, types)
    _find_circumpositions(letters, types, is_in({"在"}), is_in(set("上下中")))
    letters[token_in(closed_class("negation")) & shifted(among(letters, VERBS + "BI"), 1)] = ord("n")
    letters[among(letters, "B") & ~shifted(among(letters, "NRGMAT_"), 1)] = ord("D")  # 将 as "will"
    letters[token_in({""}) & (shifted(among(letters, "MQU,."), 1) | shifted(among(letters, "M"), -1))] = ord(
        "_"
    )
    letters[_enclosed(token_in({"（", "("}), token_in({"）", ")"}), token_in({"\n"}))] = ord("_")
    letters[_enclosed(token_in({"《"}), token_in({"》"}), token_in({"\n"}))] = ord("N")
    return letters


def markers(words: list[str], types: np.ndarray, letters: np.ndarray, verbs: np.ndarray) -> pa.Array:
    """(verbs,) each verb's negation and aspect markers, such as `没 过`."""
    aspect = np.fromiter(map(_ASPECTS.get, words, repeat(0)), np.int64)
    negation = 1 + np.fromiter(map(_PERFECT_NEGATIONS.__contains__, words), np.int64)
    after = verbs + 1
    after += among(letters[after], "qr")
    before = verbs - 1
    for _ in range(2):
        before -= among(letters[before], "DX")
    chosen = 4 * among(letters[before], "n") * negation[types[before]]
    chosen += among(letters[after], "z") * aspect[types[after]]
    return pa.array(
        [f"{no} {end}".strip() for no in ("", "不", "没") for end in ("", "了", "着", "过")]
    ).take(chosen)


def _find_complements(
    letters: np.ndarray, types: np.ndarray, is_in: Callable[[Set[str]], np.ndarray], places: np.ndarray
) -> None:
    """Mark directions and results. `places` are the tokens that follow a verb."""
    places = places[~among(letters[places - 1], "H") & ~is_in({"有", "没有"})[types[places - 1]]]
    places = np.append(places, places[among(letters[places], "nd")] + 1)  # 看 不 见
    places = places[among(letters[places], "VWHAFOPD")]
    word, following = types[places], types.take(places + 1, mode="clip")
    is_free = is_in({"来", "去"})[word] & among(letters.take(places + 1, mode="clip"), VERBS)
    for first, seconds in _FALSE_COMPLEMENTS.items():
        is_free |= is_in({first})[word] & is_in(seconds)[following]
    letters[places[is_in(closed_class("direction"))[word] & ~is_free]] = ord("q")
    letters[places[is_in(closed_class("result"))[word] & ~is_free]] = ord("r")


def _drop_second_objects(letters: np.ndarray, words: list[str], types: np.ndarray) -> None:
    """A verb is ditransitive only before someone who can receive: 送 客户 一 份 礼, but not 送 卫星 上 天."""
    endings = closed_class("person_ending")
    verbs = np.flatnonzero(among(letters, "Y"))
    following = verbs[:, None] + np.arange(1, 5)
    is_first_phrase = np.logical_and.accumulate(among(letters.take(following, mode="clip"), "zNRGL_"), axis=1)
    is_person = [words[word][-1:] in endings for word in types.take(following, mode="clip").flat]
    has_recipient = (is_first_phrase & np.reshape(is_person, following.shape).astype(bool)).any(axis=1)
    letters[verbs[~has_recipient]] = ord("V")


def _find_circumpositions(
    letters: np.ndarray, types: np.ndarray, opens: np.ndarray, closes: np.ndarray
) -> None:
    """In 在 各方 支持 下, 下 is no direction and 支持 is a noun. `opens` and `closes` are masks of words."""
    ends = np.flatnonzero(among(letters, "qF"))
    ends = ends[closes[types[ends]] & among(letters[ends - 1], FULL_VERBS) & ~among(letters[ends + 1], "zMQ")]
    earlier = ends[:, None] - np.arange(2, 10)
    is_open = np.logical_and.accumulate(~among(letters.take(earlier, mode="wrap"), ",.F"), axis=1)
    ends = ends[(is_open & opens[types.take(earlier, mode="wrap")]).any(axis=1)]
    letters[ends - 1], letters[ends] = ord("N"), ord("F")


@cache
def _mask(wanted: str) -> bytes:
    return bytes(chr(code) in wanted for code in range(256))


def _enclosed(is_open: np.ndarray, is_close: np.ndarray, is_break: np.ndarray) -> np.ndarray:
    """The tokens from an opening mark to the closing mark that follows it in the same sentence."""
    marks = np.flatnonzero(is_open | is_close | is_break)
    pairs = is_open[marks[:-1]] & is_close[marks[1:]]
    steps = np.zeros(len(is_open) + 1, np.int8)
    steps[marks[:-1][pairs]] += 1
    steps[marks[1:][pairs] + 1] -= 1
    return np.cumsum(steps[:-1], dtype=np.int8) > 0
