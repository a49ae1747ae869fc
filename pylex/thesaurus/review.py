"""Review sheets: the queue goes out as a spreadsheet, and comes back with people's work in it."""

import csv
from collections import defaultdict
from pathlib import Path

from pylex.database.atomic import replacing
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.progress import log
from pylex.reading import sheets
from pylex.reading.text import Source
from pylex.text.script import fold
from pylex.thesaurus import edits, linking, sheet_rows
from pylex.thesaurus.checks import Checker
from pylex.thesaurus.edits import Edit, History
from pylex.thesaurus.sheet_rows import COLUMNS, KEYS


def export(db: Database, path: Path, region: str | None, limit: int | None) -> int:
    suffix = path.suffix.lower()
    if suffix in sheets.WORKBOOKS[1:]:
        raise PylexError("the sheet is written as CSV or .xlsx. Give a name that ends in one of those.")
    if path.is_file() and path.stat().st_size and not _is_spent(db, Source.of(path)):
        raise PylexError(
            f"{path} holds work that is not in the lexicon. Import it, delete it, or choose another name."
        )
    rows = [sheet_rows.written(row) for row in db.rows("review/sheet", region=region, most=limit)]
    with replacing(path) as draft:
        if suffix == ".xlsx":
            _write_workbook(draft, rows)
        else:
            _write_text(draft, rows, "\t" if suffix in (".tsv", ".txt") else ",")
    return len(rows)


def _write_text(path: Path, rows: list[list[str]], separator: str) -> None:
    # Excel takes a file for UTF-8 only if it opens with a byte order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(map(sheets.guard, row) for row in [COLUMNS, *rows])


def _write_workbook(path: Path, rows: list[list[str]]) -> None:
    import xlsxwriter

    as_text = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with path.open("wb") as file, xlsxwriter.Workbook(file, as_text) as book:
        sheet = book.add_worksheet("review")
        # Cells formatted as text keep what is typed into them, even a code that ends in =.
        sheet.set_column(0, len(COLUMNS) - 1, 16, book.add_format({"num_format": "@"}))
        sheet.freeze_panes(1, len(KEYS) + 1)
        sheet.autofilter(0, 0, len(rows), len(COLUMNS) - 1)
        for number, row in enumerate([COLUMNS, *rows]):
            sheet.write_row(number, 0, row)


def store(db: Database, source: Source, checker: Checker, *, overrule: bool) -> int:
    """Store the sheet's new edits as one batch. Those in conflict with the lexicon only with `overrule`."""
    found = _read(source, checker)
    history = History(db, [edit for _, edit in found])
    links: dict[int, list[Edit]] = defaultdict(list)
    others: list[Edit] = []
    for line, edit in found:
        if objection := history.objection(edit):
            log.warning(
                "Conflict in %s, line %d: it has %s for %s (%s), but %s. %s",
                *(source.name, line, edit.answer, edit.spelling, edit.region, objection),
                "Overruled." if overrule else "Not stored; --overrule stores it.",
            )
        if overrule or not objection:
            (links[line] if edit.kind == "link" and not edit.concept_id else others).append(edit)
    if columns := sorted({edit.subject for edit in others if edit.kind == "remark"}):
        log.warning("These columns are the sheet's own, and are kept as remarks: %s.", ", ".join(columns))
    return edits.record(db, others + linking.with_concepts(db, list(links.values())))


def _read(source: Source, checker: Checker) -> list[tuple[int, Edit]]:
    found = []
    seen: dict[tuple[object, ...], tuple[int, str]] = {}
    decided: dict[tuple[str, str], int] = {}
    for line, record in sheets.records(source, *KEYS):
        word = (record["region"].upper(), fold(record["word"]))
        earlier = decided.setdefault(word, line) if record.get("decision") else line
        try:
            said = sheet_rows.edits(record, checker, Path(source.name).name)
        except PylexError as error:
            twice = f"conflict: {record['word']} is decided on line {earlier} too. " * (earlier != line)
            raise source.error(f"{twice}{error} Nothing was imported.", line) from None
        for edit in said:
            first, answer = seen.setdefault((edit.question, edit.judge), (line, edit.answer))
            if answer != edit.answer:
                raise source.error(
                    f"conflict: {edit.spelling} has {edit.answer} here, but {answer} on line {first}. "
                    "For two senses, put both codes in one cell. Nothing was imported.",
                    line,
                )
            found.append((line, edit))
    return found


def _is_spent(db: Database, source: Source) -> bool:
    """Whether the file is a sheet that holds nothing but what pylex wrote and what the lexicon has."""
    try:
        if source.suffix in sheets.WORKBOOKS:
            from pylex.reading import workbooks

            if not workbooks.is_one_plain_table(source):
                return False
        checker = Checker(db)
        said = [edit for _, edit in _read(source, checker)]
        has_title = not set(KEYS) <= set(map(sheets.column_name, next(sheets.rows(source))[1]))
        is_as_written = all(sheet_rows.is_as_written(record) for _, record in sheets.records(source, *KEYS))
    except PylexError:
        return False
    return is_as_written and not has_title and all(map(History(db, said).holds, said))
