"""Excel workbooks."""

import zipfile
from collections.abc import Iterator

import fastexcel

from pylex.reading.text import Source


def worksheets(source: Source) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    """Each worksheet that is not empty: its name, and the number and stripped cells of each filled row."""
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
    if len(list(worksheets(source))) != 1 or not zipfile.is_zipfile(source.path):
        return False
    with zipfile.ZipFile(source.path) as archive:
        return not any("comment" in name.lower() or "drawing" in name for name in archive.namelist())
