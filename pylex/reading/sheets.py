"""Tables in text files and workbooks, as typed or as a spreadsheet program saves them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice

from pylex.parallel import process_wide
from pylex.progress import log
from pylex.reading.text import MAX_LINE, Source, lines

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATORS = "\t,;|"
# What a spreadsheet would run as a formula, or what an apostrophe already guards.
FORMULA = r"^'*[=+\-@\t\r]"

Cells = tuple[int, list[str]]


def guard(text: str) -> str:
    """A cell that a spreadsheet shows as text and never runs."""
    return f"'{text}" if re.match(FORMULA, text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and re.match(FORMULA, text) else text


def rows(source: Source, separators: str = _SEPARATORS) -> Iterator[Cells]:
    """The stripped cells of each row that is not empty, with the line on which it starts."""
    if source.suffix == ".numbers":
        raise source.error("is a Numbers file. Export it as CSV or Excel, and give that file.")
    if source.suffix in WORKBOOKS:
        yield from _first_worksheet(source)
        return
    remaining = _rows(source, separators)
    while True:
        with _long_cells():
            row = next(remaining, None)
        if row is None:
            return
        yield row


@process_wide
@contextmanager
def _long_cells() -> Iterator[None]:
    before = csv.field_size_limit(MAX_LINE)
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _rows(source: Source, separators: str) -> Iterator[Cells]:
    texts = (text + "\n" for _, text in lines(source))
    head = list(islice(texts, 200))
    if head and (declared := re.fullmatch(r'"?sep=(.)"?\s*', head[0], re.IGNORECASE)):
        separators, head[0] = declared[1], "\n"
    separator = max(separators, key=lambda candidate: _regularity(head, candidate))
    # Tab-separated files are often written without quoting, and then a cell may open with a quotation mark.
    is_quoted = separator != "\t" or _obeys_quoting(head)
    reader = csv.reader(
        chain(head, texts),
        delimiter=separator,
        skipinitialspace=separator != "\t",
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        strict=True,
    )
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.error(f"a quoted cell is not closed properly ({error}).", line) from error


def records(source: Source, *required: str) -> list[tuple[int, dict[str, str]]]:
    """The rows under the first row that names all the `required` columns. Names are lower-cased."""
    remaining = rows(source)
    for _, cells in remaining:
        header = [column_name(cell) for cell in cells]
        if set(required) <= set(header):
            break
    else:
        raise source.error(f"has no header row with the columns {', '.join(required)}.")
    # A column without a name, or with an earlier one's, goes by its number.
    names = [
        name if name and name not in header[:at] else f"column_{at + 1}" for at, name in enumerate(header)
    ]
    found = []
    for line, cells in remaining:
        if any(cells[len(header) :]):
            raise source.error(f"has {len(cells)} cells, but the header has {len(header)}.", line)
        if [column_name(cell) for cell in cells] != header:
            found.append(
                (line, dict(zip(names, chain(map(unguard, cells), [""] * len(header)), strict=False)))
            )
    return found


def column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().lower())


def _first_worksheet(source: Source) -> list[Cells]:
    from pylex.reading import workbooks

    found = dict(workbooks.worksheets(source))
    if len(found) > 1:
        first, *others = found
        log.warning("%s: read the worksheet %s, and not %s.", source.name, first, ", ".join(others))
    return next(iter(found.values()), [])


def _regularity(head: list[str], separator: str) -> int:
    """How many rows have the commonest width above one."""
    widths = Counter(len(row) for row in csv.reader(head, delimiter=separator) if len(row) > 1)
    return max(widths.values(), default=0)


def _obeys_quoting(head: list[str]) -> bool:
    try:
        return any(True for _ in list(csv.reader(head, delimiter="\t", strict=True))) and '"' in "".join(head)
    except csv.Error as error:
        return "unexpected end" in str(error) and len(head) == 200
