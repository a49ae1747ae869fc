"""Unsegmented text to sentences, hard-wrapped text included."""

import re
import unicodedata
from collections import Counter
from statistics import median

import polars as pl

MAX_SENTENCE = 2000  # characters; a longer stretch without a full stop is stored in pieces

_SENTENCE = r"[^。！？!?]*[。！？!?]+[”’」』）)]*|[^。！？!?]+"
_CLOSED = re.compile(r"[。！？!?…：:；;.”’」』）)】\]]\s*$")
_INDENT = re.compile(r"\u3000| {2}|\t")


def sentences(lines: pl.DataFrame) -> pl.DataFrame:
    """Columns `line` and `text`, from a row per line to a row per sentence."""
    found = (
        lines.with_columns(pl.col("text").str.extract_all(_SENTENCE))
        .explode("text")
        .with_columns(pl.col("text").str.strip_chars())
        .filter(pl.col("text") != "")
    )
    if not (found["text"].str.len_chars() > MAX_SENTENCE).any():
        return found
    pieces = [
        (line, text[at : at + MAX_SENTENCE])
        for line, text in found.iter_rows()
        for at in range(0, len(text), MAX_SENTENCE)
    ]
    return pl.DataFrame(pieces, schema=found.schema, orient="row")


def wrap_width(lines: list[str]) -> float | None:
    """The width at which the lines were broken, if they were.

    Headlines also end without a full stop, but they hold none either, and their widths scatter.
    """
    filled = [line for line in lines if line.strip()]
    broken = [_width(line) for line in filled if "。" in line and not _CLOSED.search(line)]
    if not broken or 3 * len(broken) < sum("。" in line for line in filled):
        return None
    width = median(broken)
    near = sum(0.8 * width <= found <= 1.25 * width for found in broken)
    wider = sum(_width(line) > 1.5 * width for line in filled)
    return width if near >= 0.7 * len(broken) and wider <= 0.02 * len(filled) else None


def unwrap(lines: pl.DataFrame, width: float) -> pl.DataFrame:
    """Join each full line with the next, stepping over page numbers and running heads."""
    repeats = Counter(lines["text"])
    paragraphs: list[tuple[int, list[str]]] = []
    is_open = False
    for line, text in lines.iter_rows():
        is_full = _width(text) >= 0.75 * width
        is_furniture = text.strip().isdigit() or (repeats[text] >= 3 and not _CLOSED.search(text))
        if not text.strip() or (is_open and is_furniture and not is_full):
            continue
        if is_open and not (_INDENT.match(text) and paragraphs[-1][1][-1].endswith(("：", "；", ":", ";"))):
            paragraphs[-1][1].append(text.strip())
        else:
            paragraphs.append((line, [text.strip()]))
        is_open = is_full and not text.rstrip().endswith(("。", "！", "？"))
    return pl.DataFrame([(line, "".join(parts)) for line, parts in paragraphs], lines.schema, orient="row")


def _width(line: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WFA") for character in line.rstrip()[:1000])
