"""The text field of CSV, TSV, JSON, JSON Lines and Parquet files."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

import pyarrow as pa

from pylex.reading import sheets
from pylex.reading.text import Source, blocks, lines
from pylex.text.script import count_han

MAX_NESTING = 100
MAX_JSON = 200_000_000  # characters in one JSON document, which has to be parsed whole

_USUAL_FIELDS = ["text", "content", "body", "正文", "内容", "內容", "内文", "內文", "文本", "sentence"]
_BREAK = re.compile(r"\r\n?|\n")
_NO_CHARACTER = re.compile("[\0\ud800-\udfff]")

# A record's place in its file, and its strings with the names of their fields.
Record = tuple[int, Iterable[tuple[str, str]]]


def field_lines(source: Source, container: str, field: str | None) -> Iterator[tuple[int, str]]:
    """The lines of the text field, numbered by the line or row of their record."""
    records = _READERS[container](source)
    head = [(line, list(strings)) for line, strings in islice(records, 2000)]
    if not head:
        return
    chosen = _choose(source, head, field)
    for line, strings in chain(head, records):
        for name, value in strings:
            if name in chosen:
                if _NO_CHARACTER.search(value):
                    raise source.error(f"the field {name} holds a code that is no character.", line)
                yield from ((line, text) for text in _BREAK.split(value))


def _choose(source: Source, head: list[Any], field: str | None) -> set[str]:
    chinese: Counter[str] = Counter()
    for _, strings in head:
        for name, value in strings:
            chinese[name] += count_han(value[:2000])
    names = [name for name, _ in chinese.most_common()]
    if field is not None:
        wanted = {sheets.column_name(name) for name in field.split(",")}
        chosen = {name for name in names if sheets.column_name(name) in wanted}
        chosen = chosen or {name for name in names if sheets.column_name(name.split(".")[-1]) in wanted}
        if len(chosen) < len(wanted):
            raise source.error(f"has no text field {field!r}. Its fields are: {', '.join(names[:30])}.")
        return chosen
    rivals = [name for name in names if 3 * chinese[name] >= chinese[names[0]] > 0]
    for usual in _USUAL_FIELDS:
        named = [name for name in rivals if name.split(".")[-1].lower() == usual]
        if named:
            return {min(named, key=len)}
    if len(rivals) > 1:
        raise source.error(
            f"several fields hold Chinese text: {', '.join(rivals)}. Choose with --text-field."
        )
    return set(rivals)


def _table(source: Source) -> Iterator[Record]:
    rows = sheets.rows(source)
    head = list(islice(rows, 200))
    if not head:
        return
    widest = Counter(sum(map(bool, cells)) for _, cells in head).most_common(1)[0][0]
    # Rows above the header, such as a title, fill fewer cells than the table does.
    first = next(i for i, (_, cells) in enumerate(head) if sum(map(bool, cells)) >= min(widest, 2))
    first = next((i for i, (_, cells) in enumerate(head[:5]) if _names_text(cells)), first)
    header = head[first][1]
    if _is_header(header):
        body = head[first + 1 :]
        header = [name or str(i) for i, name in enumerate(header, 1)]
    else:
        body, header = head, [str(i) for i in range(1, max(len(cells) for _, cells in head) + 1)]
    for line, cells in chain(body, rows):
        if len(header) == 1:
            cells = [",".join(cells)]  # a single column needs no quoting
        if any(cells[len(header) :]):
            raise source.error(f"has {len(cells)} cells, but the header has {len(header)}.", line)
        if cells != header:
            yield line, zip(header, cells, strict=False)


def _names_text(cells: list[str]) -> bool:
    return any(cell.lower() in _USUAL_FIELDS for cell in cells) and _is_header(cells)


def _is_header(cells: list[str]) -> bool:
    return all(count_han(cell) <= 6 and not re.search(r"[。，！？]|^\d+$", cell) for cell in cells)


def _json(source: Source) -> Iterator[Record]:
    pieces: list[str] = []
    size = 0
    for _, block in blocks(source):
        if not pieces and re.match(r"\s*\{[^\n]*\}[ \t]*\n\s*\{", block):
            yield from _json_lines(source)
            return
        pieces.append(block)
        if (size := size + len(block)) > MAX_JSON:
            raise source.error(f"is one JSON document of over {MAX_JSON:,} characters. Use JSON Lines.")
    if text := "".join(pieces).rstrip():
        document = _parse(source, text, 1)
        for number, item in enumerate(document if isinstance(document, list) else [document], 1):
            yield number, _strings(source, item, "", 0, None)


def _json_lines(source: Source) -> Iterator[Record]:
    for line, text in lines(source):
        if text.strip():
            yield line, _strings(source, _parse(source, text, line), "", 0, line)


def _parquet(source: Source) -> Iterator[Record]:
    from pyarrow import parquet

    try:
        with source.open() as file:
            batches = parquet.ParquetFile(file).iter_batches(2000)
            for number, row in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1):
                yield number, _strings(source, row, "", 0, None)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise source.error(f"is not a readable Parquet file ({error}).") from error


def _parse(source: Source, text: str, line: int) -> Any:
    try:
        return json.loads(text, strict=False, parse_int=len)  # numbers are not needed, however long
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON at column {error.colno}: {error.msg}."
        raise source.error(problem, line + error.lineno - 1) from error
    except RecursionError:
        raise source.error(f"is nested more than {MAX_NESTING} levels deep.", line) from None


def _strings(
    source: Source, value: Any, name: str, depth: int, line: int | None
) -> Iterator[tuple[str, str]]:
    """Every string in a record, under its dotted path. The items of a list share the list's name."""
    if depth > MAX_NESTING:
        raise source.error(f"is nested more than {MAX_NESTING} levels deep.", line)
    if isinstance(value, str):
        yield name or "text", value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(source, item, name, depth + 1, line)
    elif isinstance(value, dict):
        for key, item in value.items():
            # Keys such as "1023" are records' numbers, not names of fields.
            path = name if key.isdigit() else f"{name}.{key}".removeprefix(".")
            yield from _strings(source, item, path, depth + 1, line)


_READERS = {"csv": _table, "tsv": _table, "json": _json, "jsonl": _json_lines, "parquet": _parquet}
CONTAINERS = list(_READERS)
