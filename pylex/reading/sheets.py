"""Tables in text files and workbooks, as typed or as a spreadsheet program saves them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice, zip_longest

from pylex.errors import InputError
from pylex.parallel import process_wide
from pylex.progress import log
from pylex.reading.cleaning import clean_text
from pylex.reading.text import MAX_LINE, Source, lines
from pylex.text import codes
from pylex.text.script import fold

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATORS = "\t,;|"
# What a spreadsheet would run as a formula, or what an apostrophe already guards.
FORMULA = r"^'*[=+\-@\t\r]"

_CHINESE_NAMES = {
    "region": "地区 区域 地域",
    "word": "词 词语 词汇 词条 词目 单词 字词 语词 用词 停用词",
    "verb": "动词",
    "decision": "决定 判定 审核结果",
    "judge": "审核人 评审 标注者",
    "heads": "义类 编码 词林编码 小类",
    "subclasses": "中类",
    "mainland": "大陆 内地 大陆用词 大陆说法",
    "kind": "种类",
}
_ENGLISH_NAMES = {chinese: name for name, names in _CHINESE_NAMES.items() for chinese in names.split()}

Cells = tuple[int, list[str]]


class QuotingError(InputError):
    """A quotation mark that opens a cell and never closes it."""


def guard(text: str) -> str:
    """A cell that a spreadsheet shows as text and never runs."""
    return f"'{text}" if re.match(FORMULA, text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and re.match(FORMULA, text) else text


def rows(source: Source, separators: str = _SEPARATORS, *, has_quoting: bool = True) -> Iterator[Cells]:
    """The stripped cells of each row that is not empty, with the line on which it starts."""
    if source.suffix == ".numbers":
        raise source.error("is a Numbers file. Export it as CSV or Excel, and give that file.")
    if source.suffix in WORKBOOKS:
        yield from _first_worksheet(source)
        return
    remaining = _rows(source, separators, has_quoting)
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


def _rows(source: Source, separators: str, has_quoting: bool) -> Iterator[Cells]:
    texts = (text + "\n" for _, text in lines(source))
    head = list(islice(texts, 200))
    if head and (declared := re.fullmatch(r'"?sep=(.)"?\s*', head[0], re.IGNORECASE)):
        separators, head[0] = declared[1], "\n"
    separator = max(separators, key=lambda candidate: _regularity(head, candidate))
    # Tab-separated files are often written without quoting, and then a cell may open with a quotation mark.
    is_quoted = has_quoting and (separator != "\t" or _obeys_quoting(head))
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
        raise QuotingError(source.name, f"a quoted cell is not closed properly ({error}).", line) from error


def records(source: Source, *required: str) -> list[tuple[int, dict[str, str]]]:
    """The rows under the first row that names all the `required` columns. Names are lower-cased."""
    remaining = rows(source)
    is_about_words = not {"word", "verb"}.isdisjoint(required)
    for _, titles in remaining:
        columns = header(titles) if is_about_words else [column_name(cell) for cell in titles]
        if set(required) <= set(columns):
            break
    else:
        raise source.error(f"has no header row with the columns {', '.join(required)}.")
    # A column without a name, or with an earlier one's, goes by its number.
    names = [
        name if name and name not in columns[:at] else f"column_{at + 1}" for at, name in enumerate(columns)
    ]
    found = []
    for line, cells in remaining:
        if any(cells[len(columns) :]):
            raise source.error(f"has {len(cells)} cells, but the header has {len(columns)}.", line)
        if not all(column_name(a) == column_name(b) for a, b in zip_longest(cells, titles, fillvalue="")):
            record = dict(zip(names, chain(map(unguard, cells), [""] * len(columns)), strict=False))
            # Words and codes are cleaned. What people wrote about them stays as it is.
            for name in record.keys() & {*required, *_CHINESE_NAMES}:
                record[name] = clean_text(record[name]).strip()
            if is_about_words and "region" in record:
                record["region"] = codes.named_region(column_name(record["region"])) or record["region"]
            found.append((line, record))
    return found


def column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", clean_text(cell).strip().lower())


def header(cells: list[str]) -> list[str]:
    """The column names of a sheet of words. A Chinese one stands in for a missing English one."""
    names = [column_name(cell) for cell in cells]
    meant = [_ENGLISH_NAMES.get(fold(name[:20]).rstrip(":："), name) for name in names]
    return [name if english in names else english for name, english in zip(names, meant, strict=True)]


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
