"""Which stages are due. A stage's key is the digest of its declaration, its inputs and its needs' keys."""

from pathlib import Path
from typing import Any, NamedTuple

from pylex.database.connection import Database, Row
from pylex.database.stages import Entry, Ledger, digest
from pylex.pipeline import inputs
from pylex.pipeline.fingerprints import Fingerprints
from pylex.pipeline.stage import Input, Stage

GROWTH = 0.05  # fitted models are kept until the text has grown by more than this
SMALL = 2_000_000  # characters; below this, refitting is quick and always done


class Task(NamedTuple):
    """A stage that is due, or one corpus of it."""

    stage: Stage
    row: str  # its name in the ledger
    label: str
    entry: Entry  # what to record when it is done
    before: Any = None
    corpus: Row | None = None


class Plan:
    """Ask for the stages' `tasks` in running order. Without a `folder`, files on disk are not looked at."""

    def __init__(self, db: Database, folder: Path | None = None, *, with_verbs: bool = True) -> None:
        self._db, self._folder, self._with_verbs = db, folder, with_verbs
        self._ledger, self._fingerprints = Ledger(db), Fingerprints()
        self._values: dict[Input, Any] = {}
        self._keys: dict[str, str] = {}
        self._lasting: dict[str, str] = {}  # the keys without the inputs that change day by day
        self._refitted: set[str] = set()
        self.corpora = db.rows("corpus/shards")
        self.is_fit_older = False  # whether there is text that a fitted model has not seen

    def tasks(self, stage: Stage) -> list[Task]:
        last = self._ledger.last(stage.name)
        own = digest(stage.version, self._fingerprints.of(stage.files), [*map(self._read, stage.inputs)])
        lasting = digest(own, [self._lasting[need] for need in stage.needs])
        is_forced = not self._refitted.isdisjoint(stage.needs)
        if stage.is_fitted:
            base, seen = lasting, self._read(inputs.text)
            if last.base == base and not is_forced and _has_grown_little(last.seen, seen):
                self.is_fit_older |= last.seen != seen
                seen = last.seen
        else:
            base = digest(own, [self._keys[need] for need in stage.needs], [*map(self._read, stage.follows)])
            seen = self._read(stage.patches) if stage.patches else None
        entry = Entry(digest(base, seen), base, seen)
        self._keys[stage.name] = entry.key
        self._lasting[stage.name] = entry.key if stage.is_fitted else lasting

        if stage.is_per_corpus:
            return [task for corpus in self.corpora if (task := self._corpus_task(stage, own, corpus))]
        is_in_place = not (stage.is_output and self._folder) or last.seen == stamp(self._folder / stage.name)
        if last.key == entry.key and is_in_place and not is_forced:
            return []
        if stage.is_fitted:
            self._refitted.add(stage.name)
        before = last.seen if stage.patches and last.base == base and not is_forced else None
        return [Task(stage, stage.name, stage.name, entry, before)]

    def _corpus_task(self, stage: Stage, own: str, corpus: Row) -> Task | None:
        row = f"{stage.name} {corpus['corpus_id']}"
        identity = next(text for text in self._read(inputs.text) if text[0] == corpus["corpus_id"])
        # Text that came segmented and tagged owes nothing to discovery.
        key = digest(own, identity, corpus["needs_dictionary"] and self._ledger.last("dictionary").key)
        wanted = key if self._with_verbs else f"{key} without verbs"
        if self._ledger.last(row).key in (key, wanted):
            return None
        return Task(stage, row, f"{stage.name} of {corpus['name']}", Entry(wanted), corpus=corpus)

    def _read(self, source: Input) -> Any:
        if source not in self._values:
            self._values[source] = source(self._db)
        return self._values[source]


def labels(tasks: list[Task]) -> list[str]:
    """The stages' names, for people. The files follow from the tables, so they count only on their own."""
    return [task.label for task in tasks if not task.stage.is_output] or (["output files"] if tasks else [])


def stamp(path: Path) -> list:
    """What tells that a file is still the one that was written."""
    return [str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns] if path.exists() else []


def _has_grown_little(seen: list[list], now: list[list]) -> bool:
    """Whether all that was seen is still there, with little more, and that in known regions and domains."""
    size, new_size = (sum(characters for *_, characters in text) for text in (seen, now))
    parts = [part for *_, part, _ in seen]
    return (
        all(corpus in now for corpus in seen)
        and all(part in parts for *_, part, _ in now)
        and size >= SMALL
        and new_size <= size * (1 + GROWTH)
    )
