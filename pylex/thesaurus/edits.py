"""The log of what people said. Nothing in it is changed or deleted: an undo is one more row."""

import getpass
import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.text import codes
from pylex.text.script import fold

DECISIONS = ("accept", "reject")


@dataclass(frozen=True)
class Edit:
    """The columns are those of the view `edits`."""

    kind: str
    region: str
    word: str
    spelling: str
    judge: str
    subject: str = ""
    codes: list[str] = field(default_factory=list)
    text: str | None = None
    sheet: str | None = None

    @property
    def question(self) -> tuple[str, ...]:
        """What the edit settles. Of several edits with one question, the latest holds."""
        return "accept" if self.kind in DECISIONS else self.kind, self.region, self.word, self.subject

    @property
    def answer(self) -> str:
        return " ".join(sorted(self.codes)) or self.text or self.kind


class History:
    """What has been said on the questions that some new edits settle."""

    def __init__(self, db: Database, new: list[Edit]) -> None:
        self._standing: dict[tuple[str, ...], list[Edit]] = defaultdict(list)
        self._withdrawn: set[tuple[tuple[str, ...], str]] = set()
        for row in db.rows("edits/history", words=[edit.word for edit in new]):
            is_undone, is_withdrawn = row.pop("is_undone"), row.pop("is_withdrawn")
            edit = Edit(**row)
            if not is_undone:
                self.add(edit)
            elif is_withdrawn:
                self._withdrawn.add((edit.question, edit.answer))

    def add(self, edit: Edit) -> None:
        self._standing[edit.question].append(edit)

    def holds(self, edit: Edit) -> bool:
        """Whether anyone has said this, and not taken it back."""
        return any(earlier.answer == edit.answer for earlier in self._standing[edit.question])

    def repeats(self, edit: Edit) -> bool:
        """Whether it is both in force and its judge's last word."""
        said = self._standing[edit.question]
        own = [earlier for earlier in said if earlier.judge == edit.judge]
        return bool(own) and said[-1].answer == own[-1].answer == edit.answer

    def objection(self, edit: Edit) -> str | None:
        """Why a sheet's row may be out of date. A judge who changes a cell and imports again is not."""
        said = self._standing[edit.question]
        if said and said[-1].answer == edit.answer:
            return None
        is_revision = said and (said[-1].judge, said[-1].sheet) == (edit.judge, edit.sheet)
        if said and (self.holds(edit) or not is_revision):
            return f"{said[-1].judge} has said {said[-1].answer}"
        return "that was undone" if (edit.question, edit.answer) in self._withdrawn else None


def record(db: Database, edits: list[Edit]) -> int:
    """Store as one batch the edits that say anything new, and return how many did."""
    history, new = History(db, edits), []
    for edit in edits:
        if not history.repeats(edit):
            history.add(edit)
            new.append(edit)
    if new:
        with db.transaction():
            _append(db, [vars(edit) for edit in new])
            if full := db.rows("edits/unplaced", words=[edit.word for edit in new]):
                raise PylexError(f"{full[0]['head']} has no free code for another line. Name a group in it.")
    return len(new)


def step(db: Database, kind: str, word: str | None, region: str | None) -> list[str]:
    """`undo` the latest batch or `redo` the one last undone; with `word`, only that word's part of it."""
    word, region = word and fold(word.strip()), region and codes.region(region)
    found = db.rows("edits/latest_batch", is_undone=kind == "redo", word=word, region=region)
    if not found:
        raise PylexError(f"there is no such edit to {kind}.")
    blank = {"kind": kind, "subject": "", "codes": [], "judge": judge_or_user(None)}
    _append(db, [blank | {"target_id": row["edit_id"]} for row in found])
    return sorted({row["word"] for row in found})


def judge_or_user(judge: str | None) -> str:
    try:
        return (judge or "").strip() or getpass.getuser()
    except (KeyError, OSError):
        return "unknown"


def _append(db: Database, rows: list[dict[str, Any]]) -> None:
    # As JSON, which DuckDB reads far faster than Python's lists and which needs no Arrow.
    db.append("edits/edit_log", edits=json.dumps([row | {"place": at} for at, row in enumerate(rows, 1)]))
