"""The rows of CSV files, workbooks and delimited text, as records."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from statistics import mean, median

from pylex.reading import sheets
from pylex.reading.account import Account
from pylex.reading.fields import USUAL_NAMES, Field, Record
from pylex.reading.text import Source, lines
from pylex.text.script import count_han, fold

_COLUMN_NAME = re.compile(
    ".{0,2}(标题|题目|正文|内容|文本|句子|评论|留言|摘要|编号|序号|日期|时间|标签|类别)"
)
_DELIMITER = re.compile(r"[\t\x01-\x08\x1f]|[_|#@$%^&*+=~!:;-]{2,}|[|,;]")


def csv_records(source: Source, account: Account) -> Iterator[Record]:
    return _records(source, sheets.rows(source), account)


def workbook_records(source: Source, account: Account) -> Iterator[Record]:
    from pylex.reading import workbooks

    for name, rows in workbooks.worksheets(source):
        yield from (record._replace(place=name) for record in _records(source, iter(rows), account))


def delimited_records(source: Source, account: Account) -> Iterator[Record]:
    """Fields in a text file, where the last may hold the delimiter. With quoted cells it is a CSV file."""
    head = [text for _, text in islice(lines(source), 200)]
    found = delimiter(head)
    if found is None or (found[0] in (",", ";") and any(f'{found[0]}"' in line for line in head)):
        return csv_records(source, account)
    mark, width = found
    account.note("delimiter", repr(mark))
    rows = ((line, _cells(text, mark, width)) for line, text in lines(source) if text.strip())
    return _records(source, rows, account)


def delimiter(head: list[str]) -> tuple[str, int] | None:
    """What parts these lines into text and ids or labels, if anything does, and into how many fields."""
    filled = [line.strip() for line in head if line.strip()][:200]
    if len(filled) < 2:
        return None
    for mark in dict.fromkeys(_DELIMITER.findall(filled[1][:5000])):
        counts = sorted(line.count(mark) for line in filled)
        width = 1 + counts[len(counts) // 10]
        rows = [row for line in filled if len(row := _cells(line, mark, width)) == width]
        columns = list(zip(*rows, strict=True))
        sizes = [mean(count_han(cell[:200]) for cell in column) for column in columns]
        if width == 1 or max(sizes) < 4:
            continue
        # Prose has commas and dashes too, but not after an id on every line.
        has_id = any(size < 0.5 and all(column) for size, column in zip(sizes, columns, strict=True))
        is_regular = counts.count(width - 1) >= 0.9 * len(counts)
        if (has_id and (is_regular or sizes[0] < 0.5)) or (is_regular and mark not in (",", ";", "--", "!!")):
            return mark, width
    return None


def _cells(line: str, mark: str, width: int) -> list[str]:
    return [cell.strip() for cell in line.strip(" ").split(mark, width - 1)]


def _records(source: Source, rows: Iterator[sheets.Cells], account: Account) -> Iterator[Record]:
    head = list(islice(rows, 200))
    if not head:
        return
    widest = Counter(sum(map(bool, cells)) for _, cells in head).most_common(1)[0][0]
    # Rows above the header, such as a title, fill fewer cells than the table does.
    first = next(i for i, (_, cells) in enumerate(head) if sum(map(bool, cells)) >= min(widest, 2))
    first = next((i for i, (_, cells) in enumerate(head[:5]) if _names_text(cells)), first)
    header, body = head[first][1], head[first + 1 :]
    if _is_header(header, [cells for _, cells in body]):
        for line, cells in head[:first]:
            account.leave_out("rows above the header", " ".join(cells), line)
        account.note("header", f"line {head[first][0]}")
        names = [name or str(i) for i, name in enumerate(header, 1)]
    else:
        account.note("header", "none")
        header, body = [], head
        names = [str(i) for i in range(1, max(len(cells) for _, cells in head) + 1)]
    for line, cells in chain(body, rows):
        if len(names) == 1:
            cells = [",".join(cells)]  # a single column needs no quoting
        if any(cells[len(names) :]):
            raise source.error(f"has {len(cells)} cells, but the header has {len(names)}.", line)
        if cells != header:
            yield Record(line, list(map(Field, names, cells)))


def _names_text(cells: list[str]) -> bool:
    return any(cell.lower() in USUAL_NAMES for cell in cells) and _are_names(cells)


def _are_names(cells: list[str]) -> bool:
    return all(count_han(cell) <= 6 and not re.search(r"[。，！？]|^\d+$", cell) for cell in cells)


def _is_header(cells: list[str], body: list[list[str]]) -> bool:
    """A short headline could be a column's name, so Chinese cells must also differ from those below."""
    if not _are_names(cells):
        return False
    chinese = {at: size for at, cell in enumerate(cells) if (size := count_han(cell))}
    if not chinese or _names_text(cells) or any(_COLUMN_NAME.fullmatch(fold(cell)) for cell in cells):
        return True
    below = {at: median([count_han(row[at]) for row in body if at < len(row)] or [1]) for at in chinese}
    return len(cells) > 1 and any(not 0 < below[at] <= 3 * size for at, size in chinese.items())
