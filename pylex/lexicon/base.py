"""What every part of the API shares: the file, and checks of arguments."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from pylex.database import files
from pylex.database.connection import Database
from pylex.errors import PylexError

PathLike = str | Path


class Base:
    def __init__(self, path: PathLike = "lexicon.duckdb", *, memory_limit: str | None = None) -> None:
        self.path = Path(path).expanduser()
        self._memory_limit = memory_limit

    def _reading(self) -> AbstractContextManager[Database]:
        return files.reading(self.path, memory_limit=self._memory_limit)

    def _writing(self, *, create: bool = False) -> AbstractContextManager[Database]:
        return files.writing(self.path, create=create, memory_limit=self._memory_limit)


def listed(value: Any) -> list[Any]:
    return [] if value is None else [value] if isinstance(value, str | Path) else list(value)


def check(name: str, value: str, allowed: list[str]) -> None:
    if value not in allowed:
        raise PylexError(f"{name} must be one of {', '.join(allowed)}, not {value!r}.")
