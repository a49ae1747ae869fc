"""Excel workbooks."""

import re
from collections.abc import Iterator

import fastexcel

from pylex.reading import compression, unpacking
from pylex.reading.text import Source

MAX_CELLS = 20_000_000  # a worksheet is loaded as a full rectangle, empty cells included

_SHARED_STRING = re.compile(rb"<(?:\w+:)?si\b")
_SHARED_CELL = re.compile(rb"""\bt=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,10})""")
_CELL = re.compile(rb"""\br\s*=\s*["']([A-Za-z]{1,7})(\d{1,10})["'][^<>/]{0,200}>""")


def worksheets(source: Source) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    """Each worksheet that is not empty: its name, and the number and stripped cells of each filled row."""
    if unpacking.is_zip(source):
        _check_size(source)
    with source.open() as file:
        content = file.read()
    try:
        book = fastexcel.read_excel(content)
        for name in book.sheet_names:
            table = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
            rows = enumerate(([(cell or "").strip() for cell in row] for row in table.iter_rows()), 1)
            if filled := [(line, cells) for line, cells in rows if any(cells)]:
                yield name, filled
    except fastexcel.FastExcelError as error:
        problem = str(error).splitlines()[0]
        raise source.error(f"is a damaged or locked workbook, or none at all ({problem}).") from error


def is_one_plain_table(source: Source) -> bool:
    """Whether it has no second worksheet, comments or drawings."""
    if len(list(worksheets(source))) != 1 or not unpacking.is_zip(source):
        return False
    with unpacking.archive(source) as archive:
        return not any("comment" in name.lower() or "drawing" in name for name in archive.namelist())


def _check_size(source: Source) -> None:
    """fastexcel ends the process when memory runs out, so what it would load is measured first."""
    with unpacking.archive(source) as archive:
        names = {name.lower(): name for name in archive.namelist()}
        shared = b"".join(archive.read(name) for key, name in names.items() if "sharedstrings" in key)
        sizes = [len(string) for string in _SHARED_STRING.split(shared)[1:]]
        room = compression.allowance(source.path.stat().st_size)
        for sheet in (archive.read(name) for key, name in names.items() if "worksheets/" in key):
            if _span(sheet) > MAX_CELLS:
                raise source.error(
                    f"has a worksheet that spans more than {MAX_CELLS:,} cells. "
                    "Delete stray cells far from the table, or save it as CSV."
                )
            # A string is stored once, but loaded once for each cell that shows it.
            used = (int(cell[1]) for cell in _SHARED_CELL.finditer(sheet))
            room -= sum(sizes[number] for number in used if number < len(sizes))
            if room < 0:
                raise source.error(f"expands more than {compression.MAX_EXPANSION} times. Save it as CSV.")


def _span(sheet: bytes) -> int:
    columns, height = set(), 0
    for cell in _CELL.finditer(sheet):
        columns.add(cell[1].upper())
        height = max(height, int(cell[2]))
    return height * max(map(_column_number, columns), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
