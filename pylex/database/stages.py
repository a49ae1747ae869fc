"""The ledger of build stages: each runs in one transaction, and only when its inputs have changed."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pylex.database.connection import Database
from pylex.progress import log


def digest(*inputs: Any) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True, default=str).encode()).hexdigest()[:32]


class Stage(NamedTuple):
    name: str
    inputs: str
    label: str | None = None
    arguments: tuple = ()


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

    def due(self, stages: Iterable[Stage]) -> list[Stage]:
        """The stages to run."""
        stale = [stage for stage in stages if self.last(stage.name) != stage.inputs]
        self.stale += [stage.label or stage.name for stage in stale]
        return [] if self.dry else stale

    @contextmanager
    def running(self, stage: Stage) -> Iterator[None]:
        start = time.perf_counter()
        with self._db.transaction():
            yield
            self.record(stage.name, stage.inputs)
        log.info("%-28s %5.1f s", stage.label or stage.name, time.perf_counter() - start)
