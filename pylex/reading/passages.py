"""What a container hands on: text without markup, and where it stood."""

from typing import NamedTuple

import polars as pl


class Passage(NamedTuple):
    """One line or paragraph. Its fields are the columns of `LINES`."""

    line: int  # in the file; else the number of its row, record or paragraph
    text: str
    document: int = 0  # counts the file's documents, where it has any
    record: str | None = None  # what leads back to it besides the line, such as a record's id or path
    tokens: list[str] | None = None  # given tokens, which make up `text`
    tags: list[str] | None = None  # one for each token


LINES = pl.Schema(
    {
        "line": pl.UInt32(),
        "text": pl.String(),
        "document": pl.UInt32(),
        "record": pl.String(),
        "tokens": pl.List(pl.String),
        "tags": pl.List(pl.String),
    }
)
