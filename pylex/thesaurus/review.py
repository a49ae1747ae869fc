"""Review sheets: the queue goes out as a spreadsheet, and comes back with people's work in it."""

import csv
from pathlib import Path

from pylex.database.atomic import replacing
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.progress import log
from pylex.reading import sheets
from pylex.reading.text import Source
from pylex.thesaurus import edits, sheet_rows
from pylex.thesaurus.checks import Checker
from pylex.thesaurus.edits import Edit, History
from pylex.thesaurus.sheet_rows import COLUMNS, KEYS


def export(db: Database, path: Path, region: str | None, limit: int | None) -> int:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise PylexError("the sheet is written as CSV, which Excel opens. Give a name that ends in .csv.")
    if path.is_file() and path.stat().st_size and not _is_spent(db, Source.of(path)):
        raise PylexError(
            f"{path} holds work that is not in the lexicon. Import it, delete it, or choose another name."
        )
    rows = [sheet_rows.written(row) for row in db.rows("review/sheet", region=region, most=limit)]
    # Excel takes a file for UTF-8 only if it opens with a byte order mark.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() in (".tsv", ".txt") else ",")
        writer.writerow(COLUMNS)
        writer.writerows(map(sheets.guard, row) for row in rows)
    return len(rows)


def store(db: Database, source: Source, checker: Checker, *, overrule: bool) -> int:
    """Store the sheet's new edits as one batch. Those in conflict with the lexicon only with `overrule`."""
    found = _read(source, checker)
    history, kept = History(db, [edit for _, edit in found]), []
    for line, edit in found:
        if objection := history.objection(edit):
            log.warning(
                "Conflict in %s, line %d: it has %s for %s (%s), but %s. %s",
                *(source.name, line, edit.answer, edit.spelling, edit.region, objection),
                "Overruled." if overrule else "Not stored; --overrule stores it.",
            )
        if overrule or not objection:
            kept.append(edit)
    if columns := sorted({edit.subject for edit in kept if edit.kind == "remark"}):
        log.warning("These columns are the sheet's own, and are kept as remarks: %s.", ", ".join(columns))
    return edits.record(db, kept)


def _read(source: Source, checker: Checker) -> list[tuple[int, Edit]]:
    found = []
    seen: dict[tuple[object, ...], tuple[int, str]] = {}
    for line, record in sheets.records(source, *KEYS, "decision"):
        try:
            said = sheet_rows.edits(record, checker, Path(source.name).name)
        except PylexError as error:
            raise source.error(f"{error} Nothing was imported.", line) from None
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
        checker = Checker(db)
        said = [edit for _, edit in _read(source, checker)]
        has_title = not set(KEYS) <= set(map(sheets.column_name, next(sheets.rows(source))[1]))
        is_as_written = all(sheet_rows.is_as_written(record) for _, record in sheets.records(source, *KEYS))
    except PylexError:
        return False
    return is_as_written and not has_title and all(map(History(db, said).holds, said))
