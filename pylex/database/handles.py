"""Handles on DuckDB files.

Closing any handle on a file drops every POSIX lock that the process holds on it, so only DuckDB may open a
database, and only once. Ask here before opening a path that a user gave.
"""

import errno
import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import duckdb

from pylex.database.connection import explain
from pylex.errors import BusyError, DatabaseError

_CONFIG: dict[str, Any] = {
    "storage_compatibility_version": "v1.0.0",  # so that DuckDB 1.x clients can open the file
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "write_buffer_row_group_count": 1,  # compress rows while more are being made
    "max_vacuum_tasks": 0,  # merging row groups compresses them again; emptied ones are freed anyway
    "checkpoint_threshold": "1GB",  # one checkpoint at the end is enough
}
_LOCKED = ("set lock", "another process", "different configuration", "file handle conflict")
_PAGE = 4096  # a whole database is a multiple of this many bytes
_opening = threading.Lock()


class _ForeignFileError(DatabaseError):
    """A file that DuckDB does not take for one of its own."""


def connect(path: Path, *, read_only: bool) -> duckdb.DuckDBPyConnection:
    config = _CONFIG | {"temp_directory": f"{path.absolute()}.tmp"}  # the default would keep the prefix below
    with _opening:
        # DuckDB knows its open files by name, so it would open a hard link to one a second time.
        if path.exists() and path.stat().st_nlink > 1 and _is_open_database(path):
            raise busy(path)
        try:
            # Without the prefix DuckDB opens CSV and SQLite files too, and reads `md:` as a remote service.
            return duckdb.connect(f"duckdb:{path.absolute()}", read_only=read_only, config=config)
        except duckdb.Error as error:
            if any(sign in str(error) for sign in _LOCKED):
                raise busy(path, f"\n{error}") from error
            if "not a valid DuckDB database" in str(error):
                raise _ForeignFileError(f"{path} is not a pylex lexicon: it is no DuckDB file.") from error
            raise DatabaseError(f"cannot open {path}: {explain(error)}") from error


def borrow(path: Path) -> duckdb.DuckDBPyConnection | None:
    """A connection to the database that the caller's own `duckdb.connect(path)` has open, if there is one."""
    with _opening:
        if _is_open_database(path) and path.stat().st_nlink == 1:
            for read_only in (True, False):
                with suppress(duckdb.Error):
                    return duckdb.connect(str(path.absolute()), read_only=read_only)
    return None


def busy(path: Path, detail: str = "") -> BusyError:
    return BusyError(
        f"{path} is locked: a build, a notebook or another program has it open. "
        f"Wait for it or close it, then try again.{detail}"
    )


def is_database(path: Path) -> bool:
    """Whether the file is a DuckDB database, even a damaged one or one that is in use."""
    if not path.is_file():
        return False
    if not os.access(path, os.R_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    if _is_open_database(path):
        return True
    try:
        connect(path, read_only=True).close()
    except DatabaseError as error:
        return not isinstance(error, _ForeignFileError)
    return True


def is_usable_database(path: Path) -> bool:
    """As `is_database`, but quick enough to ask of every file of a corpus: one that is cut short is none."""
    return _is_open_database(path) or (path.stat().st_size % _PAGE == 0 and is_database(path))


def _is_open_database(path: Path) -> bool:
    """Whether this process has the file open, under any name. Its header is read through that handle."""
    with suppress(OSError):  # Windows has no such folder, and no such locks
        wanted = path.stat()
        for handle in (int(entry.name) for entry in Path("/dev/fd").iterdir()):
            with suppress(OSError):
                if os.path.samestat(os.fstat(handle), wanted) and os.pread(handle, 4, 8) == b"DUCK":
                    return True
    return False
