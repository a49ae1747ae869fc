"""The log of what people said. Nothing in it is changed or deleted: an undo is one more row."""

import getpass
import json
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.text import codes
from pylex.text.script import fold
from pylex.thesaurus import concept_store

DECISIONS = ("accept", "reject")
LINKS = ("link", "unlink")
CONTENTS = ("definition", "note", "pronunciation", "example")
_ANSWERS_TO = {"reject": "accept", "unlink": "link"}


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
    other_region: str | None = None
    other_word: str | None = None
    other_spelling: str | None = None
    concept_id: str | None = None

    @property
    def words(self) -> list[str]:
        return [self.word, self.other_word] if self.other_word else [self.word]

    @property
    def question(self) -> tuple[str, ...]:
        """What the edit settles. Of several edits with one question, the latest holds."""
        about = sorted(self.words) if self.kind in LINKS else [self.region, self.word, self.subject]
        return _ANSWERS_TO.get(self.kind, self.kind), *about

    @property
    def answer(self) -> str:
        if self.kind in LINKS:
            return f"{self.kind} {' '.join(sorted(self.words))}"
        return " ".join(sorted(self.codes)) or self.text or self.kind


class History:
    """What has been said on the questions that some new edits settle."""

    def __init__(self, db: Database, new: list[Edit]) -> None:
        self._standing: dict[tuple[str, ...], list[Edit]] = defaultdict(list)
        self._withdrawn: set[tuple[tuple[str, ...], str]] = set()
        for row in db.rows("edits/history", words=[word for edit in new for word in edit.words]):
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
        if edit.kind == "link":  # the same pair may be linked for other regions, or under another head
            since = takewhile(lambda earlier: earlier.kind == "link", reversed(said))
            return any(_claim(earlier) == _claim(edit) for earlier in since)
        if edit.kind in DECISIONS and not edit.sheet and _is_contested(said):
            return False  # saying it again settles the disagreement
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
        # An example may have been cleared since it was last chosen.
        if (edit.kind == "example" and not edit.sheet) or not history.repeats(edit):
            history.add(edit)
            new.append(edit)
    if new:
        with db.transaction():
            _append(db, [vars(edit) for edit in new])
            if any(edit.kind in LINKS for edit in new):
                concept_store.replay(db)
            words = [edit.word for edit in new]
            # The exact check numbers all new lines, which takes longer than the rest of an edit.
            if db.rows("edits/crowded", words=words) and (full := db.rows("edits/unplaced", words=words)):
                raise PylexError(f"{full[0]['head']} has no free code for another line. Name a group in it.")
    return len(new)


def step(db: Database, kind: str, word: str | None, region: str | None, judge: str | None) -> list[str]:
    """`undo` the latest batch or `redo` the one last undone; with `word`, only that word's part of it."""
    word, region = word and fold(word.strip()), region and codes.region(region)
    found = db.rows("edits/latest_batch", is_undone=kind == "redo", word=word, region=region)
    if not found:
        raise PylexError(f"there is no such edit to {kind}.")
    blank = {"kind": kind, "subject": "", "codes": [], "judge": judge_or_user(judge)}
    with db.transaction():
        _append(db, [blank | {"target_id": row["edit_id"]} for row in found])
        if any(row["kind"] in LINKS for row in found):
            concept_store.replay(db)
    return sorted({row[side] for row in found for side in ("word", "other_word") if row[side]})


def judge_or_user(judge: str | None) -> str:
    try:
        return (judge or "").strip() or getpass.getuser()
    except (KeyError, OSError):
        return "unknown"


def _is_contested(said: list[Edit]) -> bool:
    return len(said) > 1 and said[-1].judge != said[-2].judge and said[-1].answer != said[-2].answer


def _claim(link: Edit) -> tuple[object, ...]:
    return (
        {(link.region, link.word), (link.other_region, link.other_word)},
        link.judge,
        link.codes,
        link.text,
        link.concept_id,
    )


def _append(db: Database, rows: list[dict[str, Any]]) -> None:
    # As JSON, which DuckDB reads far faster than Python's lists and which needs no Arrow.
    db.append("edits/edit_log", edits=json.dumps([row | {"place": at} for at, row in enumerate(rows, 1)]))
