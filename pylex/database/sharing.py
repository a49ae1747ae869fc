"""One connection to each file for all the calls that run in a process, open only while there are any."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

import duckdb

from pylex.database import handles
from pylex.errors import BusyError, DatabaseError

T = TypeVar("T")

PATIENCE = 3.0  # seconds that a call waits for its turn, and then for the file


@dataclass(eq=False)
class _Call:
    is_writer: bool
    memory: int | None = None  # DuckDB's limit in bytes


class SharedFile:
    """Readers open the file read-only, so that other programs can read too, or join a writer's connection.

    DuckDB cannot change a connection's mode. A writer that finds it read-only waits for the readers to end,
    and new readers wait behind the writer.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = threading.Lock()
        self._state = threading.Condition()
        self._calls: list[_Call] = []
        self._connection: duckdb.DuckDBPyConnection | None = None
        self._writable: os.stat_result | None = None  # the file that the connection can write to
        self._is_borrowed = False
        self._is_writer_waiting = False
        self._memory: int | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Be this process's only writer."""
        if not self._turn.acquire(timeout=PATIENCE):
            raise handles.busy(self.path)
        try:
            yield
        finally:
            self._turn.release()

    @contextmanager
    def cursor(self, *, is_writer: bool, memory_limit: str | None) -> Iterator[duckdb.DuckDBPyConnection]:
        """A cursor for one call. A writer must have the `turn`."""
        call = _Call(is_writer)
        with ExitStack() as stack:
            with self._state:
                connection = self._for_writing() if is_writer else self._for_reading()
                self._calls.append(call)
                stack.callback(self._leave, call)
                cursor = stack.enter_context(connection.cursor())
                call.memory = _share(cursor, memory_limit) if memory_limit else None
                self._limit_memory(connection)
            yield cursor

    @contextmanager
    def unused(self) -> Iterator[bool]:
        """Whether no call has the file open. None can open it during the block."""
        with self._state:
            yield not self._calls

    def _for_reading(self) -> duckdb.DuckDBPyConnection:
        self._state.wait_for(lambda: not self._is_writer_waiting, PATIENCE)
        if self._connection is None:
            try:
                self._connection = handles.connect(self.path, read_only=True)
            except BusyError:
                self._connection = handles.borrow(self.path)
                if self._connection is None:
                    raise
                self._is_borrowed = True
        return self._connection

    def _for_writing(self) -> duckdb.DuckDBPyConnection:
        if self._connection and self._writable and os.path.samestat(self._writable, self.path.stat()):
            return self._connection
        self._is_writer_waiting = True
        try:
            if not self._state.wait_for(lambda: not self._calls, PATIENCE):
                raise handles.busy(self.path)
            file = self.path.stat()
            self._connection, self._writable = handles.connect(self.path, read_only=False), file
            return self._connection
        finally:
            self._is_writer_waiting = False
            self._state.notify_all()

    def _leave(self, call: _Call) -> None:
        with self._state:
            connection = self._connection
            assert connection is not None
            self._calls.remove(call)
            self._state.notify_all()
            if self._calls:
                with suppress(duckdb.Error):  # the others may be using more than their limit just now
                    self._limit_memory(connection)
            else:
                self._connection, self._writable, self._memory, self._is_borrowed = None, None, None, False
                connection.close()

    def _limit_memory(self, connection: duckdb.DuckDBPyConnection) -> None:
        """DuckDB has one limit for a file: the writer's, or else the most generous of the readers'."""
        limits = [call.memory for call in [call for call in self._calls if call.is_writer] or self._calls]
        memory = None if None in limits else max(limit or 0 for limit in limits)
        if memory != self._memory and not self._is_borrowed:
            connection.execute("reset memory_limit" if memory is None else f"set memory_limit = '{memory}B'")
            self._memory = memory


_files: WeakValueDictionary[Path, SharedFile] = WeakValueDictionary()
_files_lock = threading.Lock()


def shared(path: Path) -> SharedFile:
    real = path.resolve()
    with _files_lock:
        return _files.setdefault(real, SharedFile(real))


def patiently(attempt: Callable[[], T]) -> T:
    """Try again for a short time while the file is busy."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except BusyError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(0.05)


def _share(connection: duckdb.DuckDBPyConnection, memory_limit: str) -> int:
    """DuckDB's part of the memory: a sixth, since it can work on disk and the models cannot."""
    try:
        [(size,)] = connection.execute("select parse_formatted_bytes(?)", [memory_limit]).fetchall()
    except duckdb.Error:
        raise DatabaseError(f"{memory_limit!r} is no memory limit. Give a size such as 4GB.") from None
    return max(size // 6, min(size, 500_000_000))
