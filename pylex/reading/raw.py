"""Unsegmented text to sentences."""

import re

import polars as pl

MAX_SENTENCE = 2000  # characters; a longer stretch without a full stop is stored in pieces
LATIN = "[0-9A-Za-zÀ-ÖØ-öø-ɏ]"
URL = r"(?:(?:https?|ftp)://|www\.)[0-9A-Za-z_.~:/?#@!$&*+,;=%-]*[0-9A-Za-z_/#=%-]"

_SENTENCE = r"[^。！？!?]*[。！？!?]+[”’」』）)]*|[^。！？!?]+"
_TWO_LATIN = re.compile(f"{LATIN}{{2}}")


def sentences(lines: pl.DataFrame) -> pl.DataFrame:
    """From a row per line to a row per sentence, without URLs. Columns other than `text` are repeated."""
    text = pl.col("text")
    if lines["text"].str.contains_any(["://", "www."]).any():
        lines = lines.with_columns(text.str.replace_all(URL, " "))
    found = (
        lines.with_columns(text.str.extract_all(_SENTENCE))
        .explode("text")
        .with_columns(text.str.strip_chars())
        .filter(text != "")
    )
    if not (found["text"].str.len_chars() > MAX_SENTENCE).any():
        return found
    starts = found.with_columns(start=pl.int_ranges(0, text.str.len_chars(), MAX_SENTENCE)).explode("start")
    return starts.with_columns(text.str.slice(pl.col("start"), MAX_SENTENCE)).drop("start")


def space_between(left: str, right: str) -> str:
    """The space that two Latin words need between them. Chinese needs none."""
    return " " if _TWO_LATIN.match(left[-1:] + right[:1]) else ""
