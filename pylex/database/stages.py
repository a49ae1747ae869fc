"""The ledger of build stages: what each last ran on, committed together with its results."""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pylex.database.connection import Database
from pylex.progress import log


def digest(*inputs: Any) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True, default=str).encode()).hexdigest()[:32]


class Entry(NamedTuple):
    key: str = ""  # the digest of all that the stage depends on
    base: str = ""  # the same, without what `seen` holds
    seen: Any = None  # what the next build compares piece by piece: corpora, accepted words, a file's size


class Ledger:
    def __init__(self, db: Database) -> None:
        self._db = db

    def last(self, stage: str) -> Entry:
        """A blank entry if the stage has not run, or if its row is in an older release's form."""
        stored = self._db.value("select inputs from stages where stage = ?", stage) or ""
        return Entry(**json.loads(stored)) if stored.startswith('{"key"') else Entry()

    def record(self, stage: str, entry: Entry) -> None:
        self._db.value("insert or replace into stages values (?, ?)", stage, json.dumps(entry._asdict()))

    @contextmanager
    def running(self, label: str) -> Iterator[None]:
        """The transaction for one stage's results and its entry."""
        start = time.perf_counter()
        with self._db.transaction():
            yield
        log.info("%-28s %5.1f s", label, time.perf_counter() - start)
