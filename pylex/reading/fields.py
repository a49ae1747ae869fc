"""Which fields of a file's records are its text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, combinations, islice
from typing import NamedTuple

from pylex.reading import containers, sheets
from pylex.reading.account import Account
from pylex.reading.passages import Passage
from pylex.reading.text import Source
from pylex.text.script import HAN_RUN, count_han

USUAL_NAMES = ["text", "content", "body", "正文", "内容", "內容", "内文", "內文", "文本", "sentence"]
_REPLIES = re.compile(r"(content|text|body|comments?|repl(y|ies)|内容|內容|评论|評論|留言)$", re.IGNORECASE)
_COMMENTS = re.compile(r"(^|\.)(comments|replies|messages)(\.\w*(content|text|body))?$", re.IGNORECASE)
_ID = re.compile(r"(\w*_)?id|(doc|article|post)id|编号|編號", re.IGNORECASE)
_BREAK = re.compile(r"\r\n?|\n")
_NO_CHARACTER = re.compile("[\0\ud800-\udfff]")


class Field(NamedTuple):
    name: str  # a dotted path, which the items of a list share
    text: str
    tokens: list[str] | None = None
    tags: list[str] | None = None


class Record(NamedTuple):
    line: int  # or its number, where the file has no line for each record
    fields: list[Field]
    place: str | None = None  # its path in a JSON document, or its worksheet


@dataclass(frozen=True)
class _Choice:
    taken: set[str]
    beside: set[str] | None  # fields seen next to the text, such as titles; None if the user chose

    def of(self, chinese: list[Field]) -> set[str]:
        """A record that lacks the text's field may have its text under another name."""
        if self.beside is None or any(field.name in self.taken for field in chinese):
            return self.taken
        others = [field for field in chinese if field.name not in self.beside]
        best = max(
            others, key=lambda field: (_leaf(field.name) in USUAL_NAMES, len(field.text)), default=None
        )
        return {best.name} if best else self.taken


def passages(
    source: Source, records: Iterator[Record], wanted: str | None, account: Account, *, may_ask: bool = True
) -> Iterator[Passage]:
    """The lines of the text fields. Each record is a document."""
    head = list(islice(records, 2000))
    if not head:
        return
    choice = _Choice(_named(source, head, wanted), None) if wanted else _guess(source, head, may_ask)
    noted: set[str] = set()
    for document, record in enumerate(chain(head, records), 1):
        chinese = [field for field in record.fields if HAN_RUN.search(field.text)]
        names = choice.of(chinese)
        taken = [field for field in record.fields if field.name in names]
        for field in chinese:
            if field.name not in names and not any(field.text in other.text for other in taken):
                account.leave_out(f"the field {field.name}, not in --text-field", field.text, record.line)
        citation = _citation(record)
        for name, text, tokens, tags in taken:
            if name not in noted and len(noted) < 20:
                noted.add(name)
                account.note("fields", name)
            if _NO_CHARACTER.search(text):
                raise source.error(f"the field {name} holds a code that is no character.", record.line)
            if tokens:
                yield Passage(record.line, text, document, citation, tokens, tags)
            else:
                for line in _BREAK.split(containers.plain(text, account, record.line)):
                    yield Passage(record.line, line, document, citation)


def _citation(record: Record) -> str | None:
    ids = (f"{name}={text}" for name, text, *_ in record.fields if text and _ID.fullmatch(_leaf(name)))
    citation = record.place or next(ids, None)
    return citation and _NO_CHARACTER.sub("", citation[:200])


def _leaf(name: str) -> str:
    return name.rpartition(".")[2].lower()


def _named(source: Source, head: list[Record], wanted: str) -> set[str]:
    names = list(dict.fromkeys(field.name for record in head for field in record.fields))
    chosen = set()
    for given in wanted.split(","):
        key = sheets.column_name(given)
        found = [name for name in names if sheets.column_name(name) == key]
        found = found or [name for name in names if sheets.column_name(_leaf(name)) == key]
        if not found:
            raise source.error(f"has no text field {given!r}. Its fields are: {', '.join(names[:30])}.")
        chosen.update(found)
    return chosen


def _guess(source: Source, head: list[Record], may_ask: bool) -> _Choice:
    sizes: Counter[str] = Counter()
    repeated: set[str] = set()
    shapes: set[frozenset[str]] = set()  # the names that have Chinese in one record
    for record in head:
        counts: Counter[str] = Counter()
        for field in record.fields:
            if size := count_han(field.text[:2000]):
                sizes[field.name] += size
                counts[field.name] += 1
        repeated.update(name for name, count in counts.items() if count > 1)
        shapes.add(frozenset(counts))

    # A list of comments is text as well as the post that it stands under, whichever is longer.
    replies = {name for name in repeated if _REPLIES.search(name)} | set(filter(_COMMENTS.search, sizes))
    rest = [name for name, _ in sizes.most_common() if name not in replies]
    largest = max(sizes.values(), default=0)
    rest = [name for name in rest if _leaf(name) in USUAL_NAMES or 3 * sizes[name] >= largest]
    rivals = [name for name in rest if 3 * sizes[name] >= sizes[rest[0]]]
    usual = [name for name in rivals if _leaf(name) in USUAL_NAMES]
    if usual:
        rivals = [min(usual, key=lambda name: (name.count("."), USUAL_NAMES.index(_leaf(name))))]
    elif may_ask and any({*pair} <= shape for pair in combinations(rivals, 2) for shape in shapes):
        raise source.error(
            f"several fields hold Chinese text: {', '.join(rivals[:30])}. Choose with --text-field; "
            "it takes several, with commas."
        )
    taken = {*rivals, *replies}
    return _Choice(taken, {name for shape in shapes if shape & taken for name in shape})
