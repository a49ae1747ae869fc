"""The numbered files of `schema/`, applied in order. The format version is the number of the last."""

from pathlib import Path

from pylex.database.connection import Database
from pylex.errors import DatabaseError
from pylex.resources import ROOT

SCHEMA = ROOT / "schema"


def create(db: Database) -> None:
    with db.transaction():
        for file in _files():
            _apply(db, file)


def migrate(db: Database, path: Path) -> None:
    """Apply what is pending, each file in one transaction with its ledger row."""
    for file in pending(db, path):
        with db.transaction():
            _apply(db, file)


def pending(db: Database, path: Path) -> list[Path]:
    if not db.value("select count(*) from duckdb_tables() where table_name = 'pylex_migrations'"):
        raise DatabaseError(f"{path} is not a pylex lexicon. Name another file with --db.")
    version = db.value("select max(version) from pylex_migrations") or 0
    files = _files()
    if version > _version(files[-1]):
        raise DatabaseError(
            f"{path} was written by a newer pylex (format {version}; this one reads up to "
            f"{_version(files[-1])}). Upgrade pylex."
        )
    return [file for file in files if _version(file) > version]


def _files() -> list[Path]:
    return sorted(SCHEMA.glob("[0-9]*.sql"))


def _version(file: Path) -> int:
    return int(file.name.split("_")[0])


def _apply(db: Database, file: Path) -> None:
    db.connection.execute(file.read_text(encoding="utf-8"))
    db.value("insert into pylex_migrations values (?, ?)", _version(file), file.stem)
