"""The records of JSON, JSON Lines and Parquet files."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import pyarrow as pa

from pylex.reading.account import Account
from pylex.reading.fields import USUAL_NAMES, Field, Record
from pylex.reading.text import Source, blocks, lines
from pylex.text.script import HAN_RUN

MAX_NESTING = 100
MAX_JSON = 200_000_000  # characters in one JSON document, which has to be parsed whole

_WORD_KEYS = ["word", "token", "form", "text", "w"]
_TAG_KEYS = ["pos", "tag", "xpos", "upos", "nature", "flag"]
_TAG_LISTS = ["pos", "pos_tags", "postags", "xpos", "upos"]
_TAG = re.compile(r"[A-Za-z][!-~]*")
_PHRASE = re.compile(r"\w[，。！？、\s]|[，。！？、\s]\w")


def json_records(source: Source, account: Account) -> Iterator[Record]:
    pieces: list[str] = []
    size = 0
    for _, block in blocks(source):
        if not pieces and re.match(r"\s*[{\[][^\n]*[}\]][ \t]*\n\s*[{\[]", block):
            yield from json_lines_records(source, account)
            return
        pieces.append(block)
        if (size := size + len(block)) > MAX_JSON:
            raise source.error(f"is one JSON document of over {MAX_JSON:,} characters. Use JSON Lines.")
    if text := "".join(pieces).rstrip():
        for number, (place, name, item) in enumerate(_items(_parse(source, text, 1), "", "", 0), 1):
            yield Record(number, list(_fields(source, item, name, 0, None)), place or None)


def json_lines_records(source: Source, _: Account) -> Iterator[Record]:
    for line, text in lines(source):
        if text.strip():
            yield Record(line, list(_fields(source, _parse(source, text, line), "", 0, line)))


def parquet_records(source: Source, _: Account) -> Iterator[Record]:
    from pyarrow import parquet

    try:
        with source.open() as file:
            batches = parquet.ParquetFile(file).iter_batches(2000)
            for number, row in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1):
                yield Record(number, list(_fields(source, row, "", 0, None)))
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise source.error(f"is not a readable Parquet file ({error}).") from error


def _parse(source: Source, text: str, line: int) -> Any:
    try:
        return json.loads(text, strict=False, parse_int=str)  # a number may be an id, of any length
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON at column {error.colno}: {error.msg}."
        raise source.error(problem, line + error.lineno - 1) from error
    except RecursionError:
        raise source.error(f"is nested more than {MAX_NESTING} levels deep.", line) from None


def _items(value: Any, place: str, name: str, depth: int) -> Iterator[tuple[str, str, Any]]:
    """The records of a document, under whatever wraps them: each one's path, field name and value."""
    if isinstance(value, list) and not (depth and _tokens(value)):
        yield from ((f"{place}[{at}]", name, item) for at, item in enumerate(value))
    elif isinstance(value, dict) and _has_id_keys(value):
        yield from ((_path(place, key), name, item) for key, item in value.items())
    elif isinstance(value, dict) and depth < 4 and not _is_record(value):
        own = {key: item for key, item in value.items() if not isinstance(item, list | dict)}
        if own:
            yield place, name, own
        for key, item in value.items():
            if key not in own:
                yield from _items(item, _path(place, key), _path(name, key), depth + 1)
    else:
        yield place, name, value


def _path(parent: str, key: str) -> str:
    return f"{parent}.{key}" if parent else key


def _is_record(value: dict[str, Any]) -> bool:
    """One that has text of its own, or no list of records inside it."""
    if any(isinstance(item, str) and key.lower() in USUAL_NAMES for key, item in value.items()):
        return True
    has_title = any(isinstance(item, str) and HAN_RUN.search(item) for item in value.values())
    inner = [item for item in value.values() if isinstance(item, list | dict) and item]
    return has_title and all(isinstance(item, list) and isinstance(item[0], str) for item in inner)


def _has_id_keys(value: dict[str, Any]) -> bool:
    """Keys such as doc17, or titles, name records and not fields."""
    if len(value) < 2:
        return False
    if all(re.search(r"\d", key) for key in value):
        return True
    shapes = {tuple(item) if isinstance(item, dict) else type(item) for item in value.values()}
    return len(shapes) == 1 and (len(value) > 50 or isinstance(shapes.pop(), tuple))


def _fields(source: Source, value: Any, name: str, depth: int, line: int | None) -> Iterator[Field]:
    """Every string and list of tokens in a record."""
    if depth > MAX_NESTING:
        raise source.error(f"is nested more than {MAX_NESTING} levels deep.", line)
    if isinstance(value, str) or type(value) is int:
        yield Field(name or "text", str(value))
    elif isinstance(value, list):
        if found := _tokens(value):
            yield _token_field(name or "text", *found)
        else:
            for item in value:
                yield from _fields(source, item, name, depth + 1, line)
    elif isinstance(value, dict):
        for key, item in value.items():
            path = name if key.isdigit() else _path(name, key)
            if type(item) is str:
                yield Field(path or "text", item)
            elif isinstance(item, list | dict | int):
                yield from _fields(source, _with_tags(item, value), path, depth + 1, line)


def _with_tags(item: Any, record: dict[str, Any]) -> Any:
    """A list of tokens, paired with the record's list of tags if it has one."""
    if isinstance(item, list):
        for tags in map(record.get, _TAG_LISTS):
            if isinstance(tags, list) and tags is not item and len(tags) == len(item):
                pairs = [[word, tag] for word, tag in zip(item, tags, strict=True)]
                if _tokens(pairs):
                    return pairs
    return item


def _tokens(items: list[Any]) -> tuple[list[str], list[str] | None] | None:
    """The words and any tags of a list of words, of [word, tag] pairs, or of such objects."""
    if not items:
        return None
    words: list[Any] = items
    tags: list[Any] | None = None
    if all(isinstance(item, list) and len(item) == 2 for item in items):
        words, tags = [item[0] for item in items], [item[1] for item in items]
    elif all(isinstance(item, dict) for item in items):
        words, tags = (
            [next((item[key] for key in keys if key in item), None) for item in items]
            for keys in (_WORD_KEYS, _TAG_KEYS)
        )
    if tags and not all(isinstance(tag, str) and _TAG.fullmatch(tag) for tag in tags):
        return None
    if not all(isinstance(word, str) for word in words) or (len(words) < 2 and not tags):
        return None
    # The turns of a dialogue are a list of strings too, but longer, or with punctuation inside them.
    chinese = [word for word in words if HAN_RUN.search(word)]
    is_short = sum(map(len, chinese)) <= (5 if tags else 3) * len(chinese)
    return (words, tags) if chinese and is_short and not any(map(_PHRASE.search, chinese)) else None


def _token_field(name: str, words: list[str], tags: list[str] | None) -> Field:
    # Data for finding names lists characters, which are no segmentation, and whose tags are no word classes.
    is_spelt_out = all(len(word) == 1 for word in words if HAN_RUN.search(word))
    if is_spelt_out and (not tags or any(tag == "O" or tag[:2] in ("B-", "I-") for tag in tags)):
        return Field(name, "".join(words))
    return Field(name, "".join(words), words, tags)
