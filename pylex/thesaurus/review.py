"""The review sheet: the queue goes out as a spreadsheet, and comes back with `decision` filled in."""

import csv
import re
from pathlib import Path

from pylex.database.atomic import replacing
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.reading import sheets
from pylex.reading.text import Source
from pylex.text import codes
from pylex.thesaurus import decisions
from pylex.thesaurus.decisions import Checker, Decision

COLUMNS = [
    "region",
    "word",
    "decision",
    "candidate_1",
    "candidate_2",
    "candidate_3",
    "status",
    "frequency",
    "neighbours",
    "equivalents",
    "example_1",
    "example_2",
    "judge",
    "id",
]
_CHOICES = {"1": 1, "2": 2, "3": 3} | dict.fromkeys(["y", "yes", "ok", "accept", "true", "是", "对", "對"], 1)
_REJECTIONS = {"0", "n", "no", "x", "reject", "false", "否"}


def export(db: Database, path: Path, region: str | None, limit: int | None) -> int:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise PylexError("the sheet is written as CSV, which Excel opens. Give a name that ends in .csv.")
    _refuse_to_lose_work(db, path)
    rows = db.rows("review/sheet", region=region, most=limit)
    # Excel takes a file for UTF-8 only if it opens with a byte order mark.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() in (".tsv", ".txt") else ",")
        writer.writerow(COLUMNS)
        writer.writerows([sheets.guard(str(row.get(name) or "")) for name in COLUMNS] for row in rows)
    return len(rows)


def read(db: Database, source: Source, judge: str | None) -> list[Decision]:
    checker, found = Checker(db), []
    seen: dict[tuple[str, str, str | None], tuple[int, list[str]]] = {}
    for line, record in sheets.records(source, "region", "word", "decision"):
        if record["decision"]:
            try:
                decision = checker.decision(
                    _word(record), _codes(record), record["region"], record.get("judge") or judge
                )
            except PylexError as error:
                raise source.error(f"{error} Nothing was imported.", line) from None
            first, earlier = seen.setdefault(
                (decision.region, decision.spelling, decision.judge), (line, decision.codes)
            )
            if earlier != decision.codes:
                raise source.error(
                    f"{decision.spelling} has another decision on line {first}. "
                    "For two senses, put both codes in one cell.",
                    line,
                )
            found.append(decision)
    return found


def _word(record: dict[str, str]) -> str:
    """A sheet saved in a legacy encoding has ? for the characters that it lacks. The id still has them."""
    if set(record["word"]) & set("?\ufffd"):
        if not re.fullmatch("w(?:[0-9A-F]{2})+", record.get("id", ""), re.IGNORECASE):
            raise PylexError('the word was garbled in saving. Save the sheet as "CSV UTF-8".')
        return bytes.fromhex(record["id"][1:]).decode(errors="replace")
    return record["word"]


def _codes(record: dict[str, str]) -> list[str]:
    text = record["decision"]
    if text.lower() in _REJECTIONS:
        return []
    # A candidate's cell may be pasted whole, with its name and probability.
    typed = text.split()[:1] if re.search(r"\(\d+%\)$", text) else codes.split(text)
    if not typed:
        raise PylexError(f"{text!r} is no decision. Give 1, 2, 3, a code, or no.")
    chosen = [
        record.get(f"candidate_{_CHOICES[item.lower()]}", "")[:4] if item.lower() in _CHOICES else item
        for item in typed
    ]
    if "" in chosen:
        raise PylexError(f"the row has no candidate {text}.")
    return chosen


def _refuse_to_lose_work(db: Database, path: Path) -> None:
    """Exporting over a sheet that someone has filled in, and not yet imported, would lose their decisions."""
    if not path.is_file() or not path.stat().st_size:
        return
    try:
        is_safe = decisions.were_made(db, read(db, Source.of(path), None))
    except PylexError:
        is_safe = False
    if not is_safe:
        raise PylexError(
            f"{path} holds work that is not in the lexicon. Import it, delete it, or choose another name."
        )
