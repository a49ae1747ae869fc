"""People's decisions. None is ever deleted: a later one overrules it, or it is marked as undone."""

import getpass
from dataclasses import dataclass
from datetime import UTC, datetime

from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.text import codes
from pylex.text.script import fold

MAX_WORD = 100  # characters


@dataclass(frozen=True)
class Decision:
    region: str
    spelling: str  # as the person typed it
    codes: list[str]  # none to reject
    judge: str | None = None


class Checker:
    """Turns what a person typed into a decision, or says what is wrong with it."""

    def __init__(self, db: Database) -> None:
        self._known = set(db.column("select code from categories"))
        self._original = set(db.column("select code from thesaurus_groups"))
        if not self._known:
            raise PylexError("the lexicon has not been built yet. Run `pylex build` first.")

    def decision(self, word: str, typed: list[str], region: str, judge: str | None) -> Decision:
        word = word.strip()
        if not 0 < len(word) <= MAX_WORD or not word.isprintable() or len(word.split()) > 1:
            raise PylexError(
                f"{word[:30]!r} is no thesaurus word, which has 1 to {MAX_WORD} characters and no spaces."
            )
        return Decision(codes.region(region), word, list(dict.fromkeys(map(self._place, typed))), judge)

    def _place(self, typed: str) -> str:
        code = codes.category(typed, self._known)
        if code is None:
            raise PylexError(
                f"the thesaurus has no code {typed!r}. Give a head such as Bn01, or a group such as Bn01A01=."
            )
        if len(code) < 4:
            head = min(known for known in self._known if len(known) == 4 and known.startswith(code))
            raise PylexError(f"{code} is too broad. Give a head under it, such as {head}.")
        # Only an original line of several words can be joined. Any other code stands for its head.
        return code if code in self._original and not code.endswith("@") else code[:4]


def record(db: Database, decisions: list[Decision]) -> int:
    """Store the decisions that change anything, all or none, and return how many did."""
    current = {
        (row["region"], row["word"]): (row["codes"], row["judge"]) for row in db.rows("review/current")
    }
    rows = []
    for decision in decisions:
        word, judge = fold(decision.spelling), decision.judge or _user()
        if current.get((decision.region, word)) != (decision.codes, judge):
            current[decision.region, word] = decision.codes, judge
            rows.append(
                {
                    "region": decision.region,
                    "word": word,
                    "typed": decision.spelling,
                    "codes": decision.codes,
                    "judge": judge,
                }
            )
    if rows:
        db.append("review/decisions", rows=rows, now=datetime.now(UTC).replace(tzinfo=None))
    return len(rows)


def undo(db: Database, word: str | None, region: str | None) -> list[str]:
    """Undo the latest decision, or the latest import as a whole. Returns the words."""
    undone = db.rows("review/undo", word=word and fold(word.strip()), region=region and codes.region(region))
    if not undone:
        raise PylexError("there is no such decision to undo.")
    return sorted({row["word"] for row in undone})


def were_made(db: Database, decisions: list[Decision]) -> bool:
    made = set(db.column("select (region, word, coalesce(array_to_string(codes, ' '), '')) from decisions"))
    return all((item.region, fold(item.spelling), " ".join(item.codes)) in made for item in decisions)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
