"""The ledger of build stages: each runs in one transaction, and only when its inputs have changed."""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any

from pylex.database.connection import Database
from pylex.progress import log


def digest(*inputs: Any) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True, default=str).encode()).hexdigest()[:32]


class Ledger:
    """With `dry`, nothing runs and `stale` collects the names of the stages that would."""

    def __init__(self, db: Database, *, dry: bool = False) -> None:
        self._db = db
        self.dry = dry
        self.stale: list[str] = []

    def last(self, stage: str) -> str | None:
        return self._db.value("select inputs from stages where stage = ?", stage)

    def record(self, stage: str, inputs: str) -> None:
        self._db.value("insert or replace into stages values (?, ?)", stage, inputs)

    def step(self, stage: str, inputs: str, work: Callable[[], object], label: str | None = None) -> None:
        if self.last(stage) == inputs:
            return
        self.stale.append(label or stage)
        if not self.dry:
            start = time.perf_counter()
            with self._db.transaction():
                work()
                self.record(stage, inputs)
            log.info("%-28s %5.1f s", label or stage, time.perf_counter() - start)
