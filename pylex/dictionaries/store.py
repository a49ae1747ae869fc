"""Dictionaries in the lexicon: loading the built-in ones, adding the user's, and turning any off."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from pylex.database.connection import Database, Row
from pylex.dictionaries.catalogue import BUILT_IN, digest
from pylex.errors import PylexError
from pylex.parallel import thread_map

if TYPE_CHECKING:
    from pylex.dictionaries.contents import Contents

# Those with a column `dictionary`.
_TABLES = ["dictionary_entries", "dictionary_links", "dictionary_places", "dictionary_strings"]
_OF_CORE = ["reference_counts"]
_RESERVED = {*BUILT_IN, "model", "edit"}


def wanted(db: Database) -> dict[str, str]:
    """The digest of each dictionary that is on. A built-in one has that of its installed files."""
    stored = dict(db.column("select (name, digest) from dictionaries where is_on order by name"))
    off = db.column("select name from dictionaries where not is_on")
    return stored | {name: known.digest() for name, known in BUILT_IN.items() if name not in off}


def listing(db: Database) -> list[Row]:
    stored = {row["name"]: row for row in db.rows("lookup/dictionaries")}
    blank = {"is_on": True, "entries": None, "links": None}  # until the first build
    unread = {
        name: {"name": name, **blank, "licence": known.licence, "credit": known.credit}
        for name, known in BUILT_IN.items()
    }
    return list((unread | stored).values())


def refresh(db: Database) -> None:
    """Load each built-in dictionary that is on, unless the lexicon has this release of it."""
    stored = dict(db.column("select (name, digest) from dictionaries"))
    due = {name: found for name, found in wanted(db).items() if stored.get(name) != found}
    read = thread_map(lambda name: BUILT_IN[name].read(BUILT_IN[name].files()), due)
    for (name, found), contents in zip(due.items(), read, strict=True):
        _store(db, name, BUILT_IN[name].licence, BUILT_IN[name].credit, found, contents)


def add(db: Database, given: str | Path, name: str | None, licence: str | None, encoding: str | None) -> str:
    """Store a file, in the place of an earlier dictionary of its name, or turn a built-in one on again."""
    if given in BUILT_IN and not Path(given).is_file():
        db.delete("dictionaries", name=given, is_on=False)
        return str(given)
    from pylex.dictionaries import cedict, region_sheet
    from pylex.dictionaries.contents import Contents
    from pylex.reading.sheets import WORKBOOKS
    from pylex.reading.text import Source

    source = Source.of(given, encoding)
    chosen = re.sub(r"\s+", "-", (name or source.path.name.lstrip(".").split(".")[0]).strip())
    if not chosen or chosen in _RESERVED or not chosen.isprintable():
        raise PylexError(f"a dictionary of your own cannot be named {chosen!r}. Choose another with --name.")
    if source.suffix not in WORKBOOKS and cedict.is_cedict(source):
        contents = cedict.read(source)
    else:
        contents = Contents(region_sheet.read(source, [row["region"] for row in db.rows("edits/regions")]))
    found = digest([source.path])
    if not name and db.value("select digest != ? from dictionaries where name = ?", found, chosen):
        raise PylexError(f"there is a dictionary named {chosen}. To replace it, give --name {chosen}.")
    _store(db, chosen, licence or "not stated", source.path.name, found, contents)
    if not (
        contents.tables or db.value("select count(*) from dictionary_links where dictionary = ?", chosen)
    ):
        raise source.error("has no row with two different words.")
    return chosen


def remove(db: Database, name: str) -> None:
    if name not in BUILT_IN and not db.value("select count(*) from dictionaries where name = ?", name):
        raise PylexError(f"there is no dictionary named {name!r}. `pylex dictionary list` shows them.")
    _clear(db, name)
    if known := BUILT_IN.get(name):
        db.value(
            "insert into dictionaries values (?, true, false, ?, ?, '')", name, known.licence, known.credit
        )


def _clear(db: Database, name: str) -> None:
    db.delete("dictionaries", name=name)
    for table in _TABLES:
        db.delete(table, dictionary=name)
    for table in _OF_CORE if name == "core" else ():
        db.delete(table)


def _store(db: Database, name: str, licence: str, credit: str, found: str, contents: Contents) -> None:
    import polars as pl

    from pylex.dictionaries.contents import link_rows

    _clear(db, name)
    db.value(
        "insert into dictionaries values (?, ?, true, ?, ?, ?)",
        name,
        name in BUILT_IN,
        licence,
        credit,
        found,
    )
    for table, rows in (contents.tables | {"dictionary_links": link_rows(name, contents.links)}).items():
        db.insert(table, rows.with_columns(dictionary=pl.lit(name)) if table in _TABLES else rows)
