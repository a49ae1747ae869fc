"""Text that comes with its own segmentation, tags or trees, to sentences."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc

from pylex.reading.raw import MAX_SENTENCE
from pylex.reading.text import Source

MAX_TOKEN = 2000  # characters

# PKU and Penn write 词/n, 词_NN and [甲/ns 乙/n]nt; Sinica writes 詞(Na) and 詞(VC)[+nom].
TAGGED = {
    "tagged": r"^\[?(.+?)(?:\{[a-z0-9]+\})?[/_]([A-Za-z][A-Za-z0-9]*)(?:\]/?[A-Za-z]*)?$",
    "sinica": r"^(.+)\(([A-Za-z][A-Za-z0-9_]*)\)(?:\[[^\]]*\])?$",
}
_LINE_ID = r"^\d{8}-\d\d-\d{3}-\d{3}(/m)?$"
_FULL_STOPS = ["。", "！", "？", "!", "?"]
_CLOSERS = [*_FULL_STOPS, "”", "’", "」", "』", "）", ")"]


def sentences(source: Source, lines: pl.DataFrame, layout: str) -> pl.DataFrame:
    """Lines of tokens between spaces, as rows with `line`, `text`, `lengths` and, if tagged, `tags`."""
    split = pc.utf8_split_whitespace(lines["text"].to_arrow())
    row = pc.list_parent_indices(split).to_numpy()
    encoded = split.flatten().dictionary_encode()
    # Each distinct token is parsed once.
    types = _parse(pl.Series("token", encoded.dictionary), layout)
    index = encoded.indices.to_numpy()
    if not types["is_kept"].all():
        kept = np.flatnonzero(types["is_kept"].to_numpy().take(index))
        index, row = index.take(kept), row.take(kept)
    line = lines["line"].to_numpy().take(row)
    sizes = types["word"].str.len_chars().fill_null(MAX_TOKEN + 1)
    lengths = sizes.to_numpy().take(index)
    if lengths.max(initial=0) > MAX_TOKEN:
        at = int((lengths > MAX_TOKEN).argmax())
        token = types.row(int(index[at]), named=True)
        problem = "has no tag" if token["word"] is None else f"is longer than {MAX_TOKEN} characters"
        raise source.error(f"the token {token['token'][:30]!r} {problem}.", int(line[at]))

    is_stop, is_closer = (
        types["word"].is_in(marks).fill_null(False).to_numpy().take(index)
        for marks in (_FULL_STOPS, _CLOSERS)
    )
    starts = _sentence_starts(row, is_stop, is_closer, lengths)
    offsets = pa.array(np.append(starts, len(index)), pa.int32())

    def joined(column: str, separator: str) -> pa.Array:
        values = types[column].to_arrow().cast(pa.string()).take(index)
        return pc.binary_join(pa.ListArray.from_arrays(offsets, values), separator)

    found = {
        "line": line[starts],
        "text": joined("word", ""),
        "lengths": pa.ListArray.from_arrays(offsets, lengths.astype(np.uint16)),
    }
    return pl.DataFrame(found | ({"tags": joined("tag", " ")} if layout in TAGGED else {}))


def _parse(tokens: pl.Series, layout: str) -> pl.DataFrame:
    token = pl.col("token")
    columns = {"word": token}
    if layout in TAGGED:
        parts = token.str.extract_groups(TAGGED[layout]).struct
        columns = {"word": parts[0], "tag": parts[1]}
    return tokens.to_frame().with_columns(**columns, is_kept=(token != "") & ~token.str.contains(_LINE_ID))


def _sentence_starts(
    row: np.ndarray, is_stop: np.ndarray, is_closer: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """A sentence starts with a line, after a full stop and the marks that close it, or when too long."""
    is_start = np.append(True, row[1:] != row[:-1])[: len(row)]
    closers = np.flatnonzero(is_closer)
    run = np.cumsum(np.diff(closers, prepend=-2) > 1)
    ends = closers[np.isin(run, run[is_stop[closers]]) & (np.diff(run, append=0) != 0)]
    is_start[ends[ends + 1 < len(row)] + 1] = True
    before = np.cumsum(lengths, dtype=np.int64) - lengths
    if np.diff(before[is_start], append=before[-1:]).max(initial=0) >= MAX_SENTENCE:
        piece = (before - np.maximum.accumulate(np.where(is_start, before, 0))) // MAX_SENTENCE
        is_start[1:] |= piece[1:] > piece[:-1]
    return np.flatnonzero(is_start)


def conllu_sentences(source: Source, lines: Iterable[tuple[int, str]]) -> Iterator[dict[str, object]]:
    """A row per tree, with `heads` and `relations` where the file has them."""
    tokens: list[tuple[int, list[str]]] = []
    for line, text in lines:
        if not text.strip() and tokens:
            yield _tree(source, tokens)
            tokens = []
        elif text.strip() and not text.startswith("#"):
            fields = text.strip().split("\t")
            if len(fields) != 10:
                raise source.error(f"has {len(fields)} fields, but a CoNLL-U token has 10.", line)
            if not re.fullmatch(r"\d+[-.]\d+", fields[0]):  # multiword tokens and empty nodes
                tokens.append((line, fields))
    if tokens:
        yield _tree(source, tokens)


def _tree(source: Source, tokens: list[tuple[int, list[str]]]) -> dict[str, object]:
    allowed = {"_", *map(str, range(len(tokens) + 1))}
    for number, (line, fields) in enumerate(tokens, 1):
        if fields[0] != str(number) or not fields[1]:
            raise source.error(f"token {number} was expected here.", line)
        if fields[6] not in allowed:
            raise source.error(f"the head {fields[6]!r} is no token of this sentence.", line)
    _, words, _, upos, xpos, _, heads, relations, _, _ = zip(*(fields for _, fields in tokens), strict=True)
    if sum(map(len, words)) > 10 * MAX_SENTENCE:
        raise source.error(f"the sentence is longer than {10 * MAX_SENTENCE:,} characters.", tokens[0][0])

    def joined(values: Iterable[str]) -> str:
        return " ".join("".join(value.split()) or "_" for value in values)

    is_parsed = "_" not in heads
    return {
        "line": tokens[0][0],
        "text": "".join(words),
        "lengths": [len(word) for word in words],
        "tags": joined(xpos if set(upos) == {"_"} else upos),
        "heads": [int(head) for head in heads] if is_parsed else None,
        "relations": joined(relations) if is_parsed else None,
    }
