"""Opening and creating a lexicon's file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from pylex.database import migrations
from pylex.database.connection import Database, explain
from pylex.errors import DatabaseError

_CONFIG: dict[str, Any] = {
    "storage_compatibility_version": "v1.0.0",  # so that DuckDB 1.x clients can open the file
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "write_buffer_row_group_count": 1,  # compress rows while more are being made
    "max_vacuum_tasks": 0,  # merging row groups compresses them again; emptied ones are freed anyway
    "checkpoint_threshold": "1GB",  # one checkpoint at the end is enough
}


@contextmanager
def reading(path: Path, *, memory_limit: str | None = None) -> Iterator[Database]:
    """The lexicon, read-only. One in an older format is migrated first."""
    _require(path)
    with _connected(path, read_only=True, memory_limit=memory_limit) as db:
        if not migrations.pending(db, path):
            yield db
            return
    with writing(path):
        pass
    with _connected(path, read_only=True, memory_limit=memory_limit) as db:
        yield db


@contextmanager
def writing(path: Path, *, create: bool = False, memory_limit: str | None = None) -> Iterator[Database]:
    """The lexicon, for changing. A file that this call creates is removed if it fails still empty."""
    is_new = create and not (path.exists() and path.stat().st_size)
    if is_new:
        _create(path)
    _require(path)
    try:
        with _connected(path, read_only=False, memory_limit=memory_limit) as db:
            migrations.migrate(db, path)
            yield db
    except BaseException:
        if is_new:
            _remove_if_empty(path)
        raise


def _require(path: Path) -> None:
    if not path.exists():
        raise DatabaseError(
            f"there is no lexicon at {path}. Start one with `pylex add` or `pylex build --starter`, "
            "or name another file with --db."
        )
    # Checked here because DuckDB would open a CSV or SQLite file too, as something else.
    if not is_database(path):
        raise DatabaseError(f"{path} is not a pylex lexicon: it is no DuckDB file.")


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


def _create(path: Path) -> None:
    """Build the empty lexicon under another name, so that no half-made file ever has the real one."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with _connected(draft, read_only=False) as db:
            migrations.create(db)
            db.connection.checkpoint()
        Path(f"{path}.wal").unlink(missing_ok=True)  # the log of a deleted lexicon must not be replayed
        draft.replace(path)
    finally:
        _remove(draft)


def _remove_if_empty(path: Path) -> None:
    with _connected(path, read_only=True) as db:
        is_empty = not db.value("select count(*) from corpora")
    if is_empty:
        _remove(path)


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    Path(f"{path}.wal").unlink(missing_ok=True)


def _share(connection: duckdb.DuckDBPyConnection, memory_limit: str) -> str:
    """DuckDB's part of the memory: a sixth, since it can work on disk and the models cannot."""
    try:
        [(size,)] = connection.execute("select parse_formatted_bytes(?)", [memory_limit]).fetchall()
    except duckdb.Error:
        raise DatabaseError(f"{memory_limit!r} is no memory limit. Give a size such as 4GB.") from None
    return f"{max(size // 6, min(size, 500_000_000))}B"


@contextmanager
def _connected(path: Path, *, read_only: bool, memory_limit: str | None = None) -> Iterator[Database]:
    try:
        # An absolute path, because DuckDB reads a prefix such as `md:` as a remote service.
        connection = duckdb.connect(str(path.absolute()), read_only=read_only, config=_CONFIG)
    except duckdb.Error as error:
        if any(sign in str(error) for sign in ("set lock", "different configuration", "another process")):
            raise DatabaseError(
                f"{path} is locked: a build, a notebook or another program has it open. "
                f"Wait for it or close it, then try again.\n{error}"
            ) from error
        raise DatabaseError(f"cannot open {path}: {explain(error)}") from error
    try:
        with connection:
            if memory_limit:
                connection.execute("set memory_limit = ?", [_share(connection, memory_limit)])
            yield Database(connection)
    except duckdb.InterruptException:
        raise KeyboardInterrupt from None
    except duckdb.Error as error:
        raise DatabaseError(explain(error)) from error
    except RuntimeError as error:
        if "interrupted" in str(error):  # how DuckDB reports Ctrl-C during a query
            raise KeyboardInterrupt from None
        raise
