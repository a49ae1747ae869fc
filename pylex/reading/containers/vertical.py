"""Vertical files of Sketch Engine and CWB: a token a line, its attributes after tabs, structure in tags."""

import re
from collections.abc import Iterator
from html import unescape

from pylex.reading.account import Account
from pylex.reading.containers.pieces import head, identifier, without_urls
from pylex.reading.containers.signs import STRUCTURE
from pylex.reading.passages import Passage
from pylex.reading.text import Source, lines

_DOCUMENTS = ("doc", "text", "document", "article", "file")
_BREAKS = (*_DOCUMENTS, "s", "p", "u", "sentence", "paragraph", "head", "title", "seg", "div")
_LONG = 1000  # tokens, after which a file without <s> is cut at the next full stop


def passages(source: Source, account: Account) -> Iterator[Passage]:
    start = [line for line in head(source).split("\n") if line.strip() and not line.startswith("<")]
    separator = "\t" if any("\t" in line.strip() for line in start) else None
    rows = [line.strip().split(separator) for line in start]
    column = _tag_column(rows)
    # Characters with B, I and O labels, as for training a tagger of names, are not words.
    is_labelled = column and all(re.fullmatch(r"[BIMESO]([-_].*)?", tag) for tag in _values(rows, column))
    account.note(
        "fields",
        f"words in column 1 and tags in column {column + 1}" if column and not is_labelled else "column 1",
    )
    for line, document, record, texts in _sentences(source, account):
        cells = [[cell.strip() for cell in text.split(separator)] for text in texts]
        cells = [row for row in cells if without_urls(row[0])]
        words = [unescape(row[0]) for row in cells]
        tags = _values(cells, column) if column else []
        if is_labelled:
            yield Passage(line, "".join(words), document, record)
        elif words:
            yield Passage(
                line, "".join(words), document, record, words, tags if len(tags) == len(words) else None
            )


def _sentences(source: Source, account: Account) -> Iterator[tuple[int, int, str | None, list[str]]]:
    """First line, document, its id, and the lines of the tokens."""
    first, document, record = 1, 0, None
    tokens: list[str] = []
    outermost = None  # <text> inside <doc> starts no new one
    for line, text in lines(source):
        tag = STRUCTURE.fullmatch(text.strip())
        name = tag[2].lower() if tag else None
        if text.startswith(("<?", "<!")):
            account.leave_out("comments", text, line)
        elif not tag and text.strip():
            first = first if tokens else line
            tokens.append(text)
        if tokens and (name in _BREAKS or not text.strip() or (len(tokens) > _LONG and text[0] in "。！？")):
            yield first, document, record, tokens
            tokens = []
        if tag and not tag[1]:
            account.leave_out("attributes", tag[3] or "", line)
            own = identifier(tag[3] or "")
            if name in _DOCUMENTS and (own or outermost in (None, name)):
                outermost = outermost or name
                document, record = document + 1, own
    if tokens:
        yield first, document, record, tokens


def _values(rows: list[list[str]], column: int) -> list[str]:
    return [row[column] for row in rows if len(row) > column and row[column]]


def _tag_column(rows: list[list[str]]) -> int | None:
    """Of the columns in Latin letters, that with the fewest values: lemmas and pinyin have more."""
    sizes = {}
    for column in range(1, max(map(len, rows), default=0)):
        tags = [value for value in _values(rows, column) if re.fullmatch(r"[A-Za-z][!-~]*", value)]
        if len(tags) >= 0.7 * len(rows):
            sizes[column] = (len(set(tags)) == 1, len(set(tags)))
    return min(sizes, key=sizes.__getitem__, default=None)
