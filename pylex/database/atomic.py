"""Replacing a file so that readers see the old one or the new one, never part of either."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pylex.database.handles import is_database
from pylex.errors import PylexError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` if the block ends well."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise PylexError(f"cannot write {path}: it is not a file. Give a file's name.")
        is_log = target.suffix == ".wal" and is_database(target.with_suffix(""))
        if is_log or is_database(target):
            raise PylexError(
                f"{path} is a database, and writing there would destroy it. Choose another name."
            )
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PylexError(f"cannot write {path}: {error.strerror or error}.") from error
