"""Opening and creating a lexicon's file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import duckdb

from pylex.database import handles, migrations
from pylex.database.connection import Database, explain
from pylex.database.sharing import SharedFile, patiently, shared
from pylex.errors import DatabaseError


@contextmanager
def reading(path: Path, *, memory_limit: str | None = None) -> Iterator[Database]:
    """The lexicon as it is now, read-only. One in an older format is migrated first."""
    with _snapshot(path, memory_limit) as db:
        if not migrations.pending(db, path):
            yield db
            return
    with writing(path):
        pass
    with _snapshot(path, memory_limit) as db:
        yield db


@contextmanager
def writing(path: Path, *, create: bool = False, memory_limit: str | None = None) -> Iterator[Database]:
    """The lexicon, for changing. A file that this call creates is removed if it fails still empty."""
    file, is_new = shared(path), False

    def start() -> Database:
        nonlocal is_new
        with _folder_lock(file.path):
            if create and not (path.exists() and path.stat().st_size):
                _create(file.path)
                is_new = True
            return stack.enter_context(_call(file, path, is_writer=True, memory_limit=memory_limit))

    if create:
        file.path.parent.mkdir(parents=True, exist_ok=True)
    with _explained(), file.turn():
        try:
            with ExitStack() as stack:
                db = patiently(start)
                migrations.migrate(db, path)
                yield db
        except BaseException:
            if is_new:
                with suppress(DatabaseError, duckdb.Error):  # someone is using it, so it stays
                    patiently(lambda: _remove_if_empty(file))
            raise


@contextmanager
def _snapshot(path: Path, memory_limit: str | None) -> Iterator[Database]:
    file = shared(path)
    with _explained(), ExitStack() as stack:
        db = patiently(
            lambda: stack.enter_context(_call(file, path, is_writer=False, memory_limit=memory_limit))
        )
        with db.transaction(read_only=True):
            yield db


@contextmanager
def _call(file: SharedFile, path: Path, *, is_writer: bool, memory_limit: str | None) -> Iterator[Database]:
    if not path.exists():
        raise DatabaseError(
            f"there is no lexicon at {path}. Start one with `pylex build` or `pylex add`, "
            "or name another file with --db."
        )
    if not path.is_file():
        raise DatabaseError(f"{path} is not a pylex lexicon: it is no DuckDB file.")
    with (
        file.cursor(is_writer=is_writer, memory_limit=memory_limit) as cursor,
        closing(Database(cursor)) as db,
    ):
        yield db


@contextmanager
def _folder_lock(path: Path) -> Iterator[None]:
    """Keep other writers from creating, opening or removing the file, which its own lock cannot do.

    Windows needs none: a file that is open there cannot be replaced or removed.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            try:
                folder = os.open(path.parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise handles.busy(path) from None
            except OSError:
                pass  # no such folder, or a file system that cannot lock one
        yield


def _create(path: Path) -> None:
    """Build the empty lexicon under another name, so that no half-made file ever has the real one."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with handles.connect(draft, read_only=False) as connection:
            migrations.create(Database(connection))
            connection.checkpoint()
        Path(f"{path}.wal").unlink(missing_ok=True)  # the log of a deleted lexicon must not be replayed
        draft.replace(path)
    finally:
        _remove(draft)


def _remove_if_empty(file: SharedFile) -> None:
    with _folder_lock(file.path), file.unused() as is_unused:
        if not is_unused or not file.path.exists():
            return
        # Opened for writing, which succeeds only if no other program has the file.
        with handles.connect(file.path, read_only=False) as connection:
            is_empty = not Database(connection).value("select count(*) from corpora")
        if is_empty:
            _remove(file.path)


def _remove(path: Path) -> None:
    Path(f"{path}.wal").unlink(missing_ok=True)
    path.unlink(missing_ok=True)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except duckdb.InterruptException:
        raise KeyboardInterrupt from None
    except duckdb.Error as error:
        raise DatabaseError(explain(error)) from error
    except RuntimeError as error:
        if "interrupted" in str(error):  # how DuckDB reports Ctrl-C during a query
            raise KeyboardInterrupt from None
        raise
