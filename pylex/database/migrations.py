"""Bringing a lexicon's schema up to date.

The numbered files of `schema/` hold tables and data, and each is applied once. The format version is the
number of the last. The files of `schema/views/` hold views and macros, and are applied whenever they change.
So is the list of variant spellings.
"""

import hashlib
from pathlib import Path

from pylex.database import identities
from pylex.database.connection import Database
from pylex.errors import DatabaseError
from pylex.resources import ROOT

SCHEMA = ROOT / "schema"


def create(db: Database) -> None:
    _apply(db, [*_migrations(), *_views()])


def migrate(db: Database, path: Path) -> None:
    if files := pending(db, path):
        _apply(db, files)


def pending(db: Database, path: Path) -> list[Path]:
    if not db.value("select count(*) from duckdb_tables() where table_name = 'pylex_migrations'"):
        raise DatabaseError(f"{path} is not a pylex lexicon. Name another file with --db.")
    version = db.value("select max(version) from pylex_migrations") or 0
    files = _migrations()
    if version > _version(files[-1]):
        raise DatabaseError(
            f"{path} was written by a newer pylex (format {version}; this one reads up to "
            f"{_version(files[-1])}). Upgrade pylex."
        )
    files = [file for file in files if _version(file) > version]
    return [*files, *_views()] if files or db.value("from pylex_views") != _views_digest() else []


def _migrations() -> list[Path]:
    return sorted(SCHEMA.glob("[0-9]*.sql"))


def _views() -> list[Path]:
    return sorted(SCHEMA.glob("views/*.sql"))


def _views_digest() -> str:
    return hashlib.sha256(
        b"".join(file.read_bytes() for file in [*_views(), identities.VARIANTS])
    ).hexdigest()


def _version(file: Path) -> int:
    return int(file.name.split("_")[0])


def _apply(db: Database, files: list[Path]) -> None:
    """In one transaction, so that no lexicon ever has the tables of one release and the views of another."""
    with db.transaction():
        for file in files:
            db.connection.execute(file.read_text(encoding="utf-8"))
            if file.parent == SCHEMA:
                db.value("insert into pylex_migrations values (?, ?)", _version(file), file.stem)
        identities.refold(db)
        db.delete("pylex_views")
        db.value("insert into pylex_views values (?)", _views_digest())
