"""Invisible and look-alike characters, as PDFs and web pages leave them in text."""

import re
import unicodedata
from functools import cache

import polars as pl

# Soft hyphen, zero widths, direction marks, fillers, variation selectors of Han and control codes.
# What emoji are made of stays: U+FE0F, and a joiner between two of them.
_INVISIBLE = (
    "\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200c\u200e\u200f"
    "\u202a-\u202e\u2060-\u2069\u3164\ufe00-\ufe0d\ufeff\uffa0\ufffc\U000e0100-\U000e01ef"
)
_EMOJI = "\u2600-\u2bff\ufe0f\U0001f000-\U0001faff"
_SPACES = "\xa0\u2000-\u200a\u202f\u205f"
# Radicals, compatibility ideographs, Latin ligatures and vertical punctuation.
_LOOK_ALIKES = "\u2e80-\u2fd5\uf900-\ufaff\ufb00-\ufb06\ufe10-\ufe16\U0002f800-\U0002fa1d"
# Unicode gives these radicals no decomposition, or one to a character that Chinese does not write.
_RADICALS = dict(
    zip(
        "⺁⺎⺏⺐⺒⺓⺛⺞⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻯⻰⻱⻳⾭",
        "厂兀尣尢巳幺旡歺民虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿竜龙龜龟青",
        strict=True,
    )
)
_ANY = re.compile(f"[{_INVISIBLE}{_SPACES}{_LOOK_ALIKES}\u200d]")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # as in posts saved from a BBS
_STRAY_JOINER = f"(^|[^{_EMOJI}\u200d])\u200d+"


def clean(text: pl.Expr) -> pl.Expr:
    return text.map_batches(_clean_column, pl.String, is_elementwise=True)


def clean_text(text: str) -> str:
    if not _ANY.search(text):
        return text
    return re.sub(_STRAY_JOINER, r"\1", _COLOUR.sub("", text).translate(_replacements()))


def _clean_column(texts: pl.Series) -> pl.Series:
    """Nearly all lines are clean, and one scan finds the others."""
    rows = texts.str.contains(_ANY.pattern).arg_true()
    if rows.is_empty():
        return texts
    return texts.clone().scatter(rows, [clean_text(text) for text in texts.gather(rows)])


@cache
def _replacements() -> dict[int, str]:
    vertical = dict(zip("︐︑︒︓︔︕︖", "，、。：；！？", strict=True))
    alike = {c: unicodedata.normalize("NFKC", c) for c in _members(_LOOK_ALIKES)} | _RADICALS | vertical
    gone, spaces = dict.fromkeys(_members(_INVISIBLE), ""), dict.fromkeys(_members(_SPACES), " ")
    return {ord(character): meant for character, meant in (alike | gone | spaces).items()}


def _members(ranges: str) -> list[str]:
    bounds = re.findall("(.)(?:-(.))?", ranges)
    return [chr(code) for first, last in bounds for code in range(ord(first), ord(last or first) + 1)]
