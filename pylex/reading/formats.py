"""Every format of a corpus file, and telling which one a file has."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pylex.errors import InputError, PylexError
from pylex.reading import records, tables
from pylex.reading.account import Account
from pylex.reading.containers import CONTAINERS
from pylex.reading.fields import Record
from pylex.reading.layouts import LAYOUTS
from pylex.reading.passages import Passage
from pylex.reading.sheets import WORKBOOKS
from pylex.reading.text import Source, blocks

_HEAD = 50_000  # characters


class NotTextError(InputError):
    """A file that is no Chinese text. It is skipped, unless it was named."""


@dataclass(frozen=True)
class Format:
    """It has `records`, or `passages`, or else is read line by line."""

    name: str
    suffixes: tuple[str, ...] = ()
    recognises: Callable[[str], object] = lambda _: False
    magic: bytes | None = None
    records: Callable[[Source, Account], Iterator[Record]] | None = None
    passages: Callable[[Source, Account], Iterator[Passage]] | None = None
    is_binary: bool = False


TEXT = Format("text", ("", ".txt", ".text", ".utf8", ".seg", ".pos", ".tag"))
FIELDS = Format(
    "fields", (), lambda head: tables.delimiter(head.split("\n")), records=tables.delimited_records
)
# Content is tried in this order.
FORMATS = [
    Format("conllu", (".conllu",), re.compile(r"^1(\t[^\t\n]+){9}$", re.MULTILINE).search),
    Format("json", (".json",), re.compile(r'[\[\s]*\{\s*"|\[[\[\s]*"').match, records=records.json_records),
    Format("jsonl", (".jsonl", ".ndjson"), records=records.json_lines_records),
    Format("parquet", (".parquet",), magic=b"PAR1", records=records.parquet_records, is_binary=True),
    Format("csv", (".csv",), records=tables.csv_records),
    Format("tsv", (".tsv",), records=tables.csv_records),
    Format("excel", tuple(WORKBOOKS), records=tables.workbook_records, is_binary=True),
    *(
        Format(it.name, tuple(it.suffixes), it.recognises, it.magic, None, it.passages, bool(it.magic))
        for it in CONTAINERS
    ),
    FIELDS,
    TEXT,
]
BY_SUFFIX = {suffix: entry for entry in FORMATS for suffix in entry.suffixes}

# What people take for a corpus and pylex does not read: suffixes, first bytes, and what to do.
_SAVE = "Save its text as .txt or .docx, and add that."
_UNREAD = {
    "a PDF": (".pdf", (b"%PDF-",), "Take its text out first, as with pdftotext."),
    "an old Office file": (".doc .ppt .wps", (b"\xd0\xcf\x11\xe0",), _SAVE),
    "an RTF file": (".rtf", (b"{\\rtf",), _SAVE),
    "an office file or e-book": (".odt .odp .pptx .pages .numbers .epub .mobi .azw3 .caj .chm", (), _SAVE),
    "an archive other than zip": (
        ".7z .rar .tar .tgz .zst",
        (b"7z\xbc\xaf", b"Rar!\x1a"),
        "Unpack it first.",
    ),
    "a picture": (".png .jpg .jpeg .gif .tif .tiff .webp .bmp", (b"\x89PNG", b"\xff\xd8\xff"), "Use OCR."),
    "a recording": (".mp3 .mp4 .wav .m4a .mkv .flac", (), "Add its transcript or subtitles."),
    "a database": (".duckdb .wal .sqlite .mdb", (b"SQLite format",), "Export its text as CSV."),
    "a program's data": (".pkl .pickle .npy .rds .arrow .feather", (), "Export its text as CSV."),
}
UNREAD_SUFFIXES = {suffix for suffixes, _, _ in _UNREAD.values() for suffix in suffixes.split()}


def requested(input_format: str | None) -> tuple[Format | None, str | None]:
    """The format and the layout in a value of --input-format, such as `jsonl,segmented`."""
    by_name = {entry.name: entry for entry in FORMATS}
    names = [name.strip().lower() for name in input_format.split(",")] if input_format else []
    known = list(dict.fromkeys([*LAYOUTS, *by_name]))
    if not set(names) <= set(known):
        raise PylexError(f"unknown input format {input_format!r}. Choose from {', '.join(known)}.")
    return (
        next((by_name[name] for name in names if name in by_name), None),
        next((name for name in names if name in LAYOUTS), None),
    )


def recognise(source: Source, *, by_content: bool) -> Format:
    by_suffix = BY_SUFFIX.get(source.suffix, TEXT)
    if by_suffix.is_binary:
        return by_suffix
    _refuse_unread(source, b"")
    with source.open() as file:
        start = file.read(16)
    _refuse_unread(source, start)
    if by_suffix is not TEXT or not by_content:
        return by_suffix
    for entry in FORMATS:
        if entry.magic and start.startswith(entry.magic):
            return entry
    head = next(blocks(source, _HEAD), (1, ""))[1][:_HEAD].lstrip()
    return next((entry for entry in FORMATS if entry.recognises(head)), TEXT)


def _refuse_unread(source: Source, start: bytes) -> None:
    for what, (suffixes, magic, advice) in _UNREAD.items():
        if source.suffix in suffixes.split() or start.startswith(magic):
            raise NotTextError(source.name, f"is {what}, which pylex does not read. {advice}")
