"""Which encoding bytes are in, and GBK and Big5 as Windows and browsers define them."""

import codecs
import re
from contextlib import suppress
from functools import cache
from typing import cast

from pylex.errors import PylexError
from pylex.resources import table

ERRORS = "pylex-mark"
UNDECODABLE = "\0"  # no text holds it, so the line that it stands on can be named
GBK, BIG5 = "gb18030", "big5"

_CANDIDATES = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", GBK, "big5hkscs"]
_FAMILIES = {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "gb2312": GBK,
    "gbk": GBK,
    "cp950": BIG5,
    "big5hkscs": BIG5,
}
_CLEAR_LEAD = 1.25  # how many times surer chardet must be of its answer than of the next
_FEWEST_CHARACTERS = 4  # a single word is often valid, and likely, in both GBK and Big5
_DOUBLE_BYTE = re.compile(rb"[\x81-\xfe].", re.DOTALL)
_CODE = re.compile(rb"\x80|[\x81-\xfe].", re.DOTALL)
_STAND_INS = 0x100000  # a code that the codec lacks waits in this private plane until it is corrected

# What the other's text turns into, and after that what UTF-8 does. Real text seldom holds these.
_GARBLED = {
    GBK: re.compile("[\ue000-\uf8ff銆锛鐨鍦鏄涓浜]"),
    BIG5: re.compile("[ㄛ﹝ㄐˋ﹜腔岆婓衄賸珨祥扂斕坻]"),
}
_MOST_SUSPECTS = 20  # lines of a block
_SHORTEST_SUSPECT = 6  # characters outside ASCII


def _mark(error: UnicodeError) -> tuple[str, int]:
    """Decode what browsers add to Python's codecs, and mark anything else."""
    error = cast(UnicodeDecodeError, error)
    code = error.object[error.start : error.start + 2]
    if error.encoding == GBK and code[0] == 0x80:
        return "€", error.start + 1
    if error.encoding == "cp950":
        if code in _browser_codes(BIG5):
            return chr(_STAND_INS + int.from_bytes(code)), error.start + 2
        with suppress(UnicodeDecodeError):
            return code.decode("big5hkscs"), error.start + 2
    return UNDECODABLE, error.end


codecs.register_error(ERRORS, _mark)


def named(encoding: str) -> str:
    """The usual name of an encoding. A name for part of GBK or Big5 stands for the whole."""
    try:
        "".encode(encoding)
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise PylexError(f"unknown encoding {encoding!r}. Try utf-8, gb18030 or big5.") from None
    return _FAMILIES.get(name, name)


def codec(encoding: str) -> str:
    """The codec to decode with, under `ERRORS`. Its result goes through `corrected`."""
    return "cp950" if encoding == BIG5 else encoding


def corrected(text: str, encoding: str) -> str:
    if encoding not in (GBK, BIG5):
        return text
    pattern, meant = _corrections(encoding)
    return pattern.sub(lambda match: meant.get(match[0], match[0]), text)


def decode(content: bytes, encoding: str) -> str:
    return corrected(content.decode(codec(encoding), ERRORS), encoding)


def detect(sample: bytes) -> str | None:
    """chardet's answer, or None where it is unsure."""
    import chardet

    best, *others = chardet.detect_all(
        _without_additions(sample),
        ignore_threshold=True,
        max_bytes=len(sample) + 1,
        compat_names=False,
        include_encodings=_CANDIDATES,
        no_match_encoding=None,
    )
    encoding = best["encoding"] and named(best["encoding"])
    is_unsure = encoding in (GBK, BIG5) and (
        len(_DOUBLE_BYTE.findall(sample[:20_000])) < _FEWEST_CHARACTERS * (len(sample) < 20_000)
        or any(best["confidence"] <= _CLEAR_LEAD * other["confidence"] for other in others)
    )
    return None if is_unsure else encoding


def first_bad_line(sample: bytes) -> int | None:
    """The line by which every encoding has failed, if all do."""
    texts = [decode(sample, encoding) for encoding in ("utf-8", GBK, BIG5)]
    if UNDECODABLE not in texts[0]:
        return None
    failed = [text.count("\n", 0, text.index(UNDECODABLE)) + 1 for text in texts if UNDECODABLE in text]
    # Almost any bytes are valid GBK, so UTF-8 that held for some Chinese lines is what the file began in.
    began_as_utf8 = not texts[0].partition(UNDECODABLE)[0].rpartition("\n")[0].isascii()
    return failed[0] if began_as_utf8 else max(failed) if len(failed) == len(texts) else None


def change_of_encoding(block: str, encoding: str) -> tuple[int, str, str] | None:
    """Where decoded text goes from one encoding to another: the lines before it, and the two encodings.

    GBK and Big5 decode most of each other's bytes without an error, so lines that look garbled go to chardet.
    """
    if encoding not in _GARBLED or not _GARBLED[encoding].search(block):
        return None
    lines = block.split("\n")
    suspects = [at for at, line in enumerate(lines) if _GARBLED[encoding].search(line)]
    # The last ones too, since a file that was appended to changes towards its end.
    for at in sorted({*suspects[:_MOST_SUSPECTS], *suspects[-_MOST_SUSPECTS:]}):
        other = _encoding_of_line(lines[at], encoding)
        if other and other != encoding:
            if any(_encoding_of_line(line, encoding) == encoding for line in lines[:at]):
                return at, encoding, other
            later = (n for n in range(at, len(lines)) if _encoding_of_line(lines[n], encoding) == encoding)
            back = next(later, None)
            return (at, encoding, other) if back is None else (back, other, encoding)
    return None


def _encoding_of_line(line: str, read_as: str) -> str | None:
    line = line[:1000]
    if len(line) - len(line.encode("ascii", "ignore")) < _SHORTEST_SUSPECT:
        return None
    content = line.replace("€", "\0").encode("big5hkscs" if read_as == BIG5 else GBK, "ignore")
    return detect(content.replace(b"\0", b"\x80"))


def _without_additions(sample: bytes) -> bytes:
    """chardet rules out GBK and Big5 at codes that Python lacks, such as Windows' for €."""
    text = sample.decode("utf-8", "replace")
    if 10 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore")):
        return sample
    added = {b"\x80", *(code for code in _browser_codes(BIG5) if not _is_valid(code, "big5hkscs"))}
    return _CODE.sub(lambda match: b"$" * len(match[0]) if match[0] in added else match[0], sample)


def _is_valid(code: bytes, encoding: str) -> bool:
    return "\ufffd" not in code.decode(encoding, "replace")


@cache
def _browser_codes(encoding: str) -> dict[bytes, str]:
    """The codes that Python lacks or reads otherwise than the WHATWG Encoding Standard."""
    rows = (row for row in table("browser_codes") if row["encoding"] == encoding)
    return {bytes.fromhex(row["code"]): chr(int(row["point"], 16)) for row in rows}


@cache
def _corrections(encoding: str) -> tuple[re.Pattern[str], dict[str, str]]:
    meant = {code.decode(codec(encoding), ERRORS): right for code, right in _browser_codes(encoding).items()}
    misread = "".join(character for character in meant if ord(character) < _STAND_INS)
    return re.compile(f"[{misread}{chr(_STAND_INS)}-\U0010ffff]"), meant
