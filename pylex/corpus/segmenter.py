"""The first cut of raw text into tokens."""

import re
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
import pyarrow as pa
import rjieba

from pylex.text.script import ambiguous_characters, fold

_CALL = 64  # sentences per call; rjieba slows down on much longer strings
_ROLES = {
    "digit": "0123456789",
    "numeral": "〇○零一二三四五六七八九十百千万亿两",
    "point": ".,．·∶",
    "unit": "%‰万亿千百",
    "date": "年月日",
    "ordinal": "第",
    "dash": "—…─",
}
_BIT = {role: 1 << number for number, role in enumerate(_ROLES)}
_NAME_TAG = re.compile("n[rst]")


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def cut(sentences: list[str], own_words: tuple[str, ...] = ()) -> pa.ListArray:
    """Each sentence's token lengths. Spaces are tokens too, so the lengths add up to the sentence."""
    characters = _folded(code_points("\n".join(sentences) + "\n"))
    text = _text(characters)
    breaks = np.flatnonzero(characters == 10)
    bounds = [0, *(breaks[_CALL - 1 :: _CALL] + 1).tolist(), len(text)]
    segmenter = _segmenter(own_words) if own_words else rjieba
    pieces = (segmenter.cut(text[start:end]) for start, end in pairwise(bounds))
    is_last = np.zeros(len(text), bool)
    is_last[np.fromiter(map(len, chain.from_iterable(pieces)), np.int32).cumsum() - 1] = True
    _join_numbers(characters, is_last)
    is_last[breaks] = is_last[breaks - 1] = True

    last = np.flatnonzero(is_last)
    is_break = characters[last] == 10
    offsets = np.append(0, np.flatnonzero(is_break) - np.arange(len(sentences)))
    return pa.ListArray.from_arrays(
        offsets.astype(np.int32), np.diff(last, prepend=-1)[~is_break].astype(np.uint16)
    )


def dictionary_tag(word: str) -> str:
    """The segmenter's tag for a word of its dictionary. For others, `+` and the tag of their last part."""
    parts = rjieba.tag(word, False)
    return parts[0][1] if len(parts) == 1 and rjieba.has_word(word) else f"+{parts[-1][1]}"


def is_name_tag(tag: str) -> bool:
    return bool(_NAME_TAG.match(tag))


@lru_cache(maxsize=1)
def _segmenter(own_words: tuple[str, ...]) -> rjieba.Jieba:
    segmenter = rjieba.Jieba()
    for word in own_words:
        segmenter.add_word(word, max(segmenter.suggest_freq(word), 1000), None)
    return segmenter


def _text(characters: np.ndarray) -> str:
    return characters.tobytes().decode("utf-32-le")


def _folded(characters: np.ndarray) -> np.ndarray:
    """`fold` for long text. Each character is folded once, and only the ambiguous ones in context."""
    table = np.zeros(characters.max() + 1, np.uint32)
    table[characters] = 1
    present = np.flatnonzero(table).astype(np.uint32)
    table[present] = code_points(fold("\n".join(_text(present))))[::2]
    folded = table.take(characters)
    at = np.flatnonzero(np.isin(characters, code_points(ambiguous_characters()), kind="table"))
    around = characters.take(at[:, None] + np.arange(-3, 4), mode="wrap")
    folded[at] = code_points(fold(_text(around)))[3::7]
    return folded


def _join_numbers(characters: np.ndarray, is_last: np.ndarray) -> None:
    """Keep 1,200, 3.5万, 二○○一, 第3, 12月 and —— whole."""
    roles = np.zeros(1 << 16, np.uint8)
    for role, members in _ROLES.items():
        roles[code_points(members)] |= _BIT[role]
    bits = np.pad(roles[np.minimum(characters, 0xFFFF)], 4)
    at = np.flatnonzero((bits[4:-4] > 0) & (bits[5:-3] > 0) & is_last)

    def has(offset: int, *wanted: str) -> np.ndarray:
        return bits[at + 4 + offset] & sum(_BIT[role] for role in wanted) > 0

    is_alone = is_last[np.minimum(at + 1, len(is_last) - 1)]
    is_year = has(-1, "digit", "numeral") & has(-2, "digit", "numeral") & has(-3, "digit", "numeral")
    is_date = (
        has(0, "digit", "numeral") & has(1, "date") & is_alone & (is_year | (characters[at + 1] != ord("年")))
    )
    is_joined = (
        (has(0, "digit") & has(1, "point") & has(2, "digit"))
        | (has(-1, "digit") & has(0, "point") & has(1, "digit"))
        | (has(0, "digit", "ordinal") & has(1, "digit"))
        | (has(0, "digit") & has(1, "unit") & is_alone)
        | (has(0, "numeral") & has(1, "numeral") & (is_alone | has(2, "date")))
        | (has(0, "dash") & has(1, "dash"))
        | is_date
    )
    is_last[at[is_joined]] = False
