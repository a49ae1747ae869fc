"""Region codes and thesaurus codes, as people type them."""

import re
import unicodedata
from collections.abc import Container

from pylex.errors import PylexError

MAINLAND = "CN"
MAX_WORD = 100  # characters
_REGION_NAMES = {
    "CN": "china mainland prc zh_cn 大陆 大陸 内地 內地 中国 中國 中国大陆 中國大陸",
    "HK": "hong_kong hongkong zh_hk 香港",
    "MO": "macao macau zh_mo 澳门 澳門",
    "TW": "taiwan zh_tw 台湾 台灣 臺灣",
    "SG": "singapore zh_sg 新加坡",
    "MY": "malaysia zh_my 马来西亚 馬來西亞",
}


def named_region(column: str) -> str | None:
    """The region that a column's name spells out."""
    return next((code for code, names in _REGION_NAMES.items() if column in names.split()), None)


def region(text: str) -> str:
    code = unicodedata.normalize("NFKC", text).strip().upper()
    if not re.fullmatch(r"[A-Z0-9][A-Z0-9_-]{0,15}", code):
        raise PylexError(
            f"{text!r} is no region code. Use a short one of letters and digits, such as CN, HK, TW or SG."
        )
    return code


def domain(text: str | None) -> str | None:
    return (text or "").strip().lower() or None


def split(text: str) -> list[str]:
    """The items of a cell such as `Dj02, Dj05` or `的士、德士`."""
    return [item for item in re.split(r"[\s,;|/，；、]+", text) if item]


def cased(code: str) -> str:
    return code[:2].capitalize() + code[2:].upper()


def category(text: str, known: Container[str]) -> str | None:
    """The `known` code that `text` means, whatever its case and with or without a group's mark."""
    code = cased(unicodedata.normalize("NFKC", text).strip().rstrip("=#@"))
    return next((code + mark for mark in ("", "=", "#", "@") if code + mark in known), None)


def mark(text: str) -> str | None:
    """The group's mark that a typed code ends with."""
    last = unicodedata.normalize("NFKC", text).strip()[-1:]
    return last if last in ("=", "#", "@") else None
