"""What a user can hand to `build`: a thesaurus, word lists, and the starter corpora."""

import tempfile
from pathlib import Path

from pylex import parallel
from pylex.database.connection import Database
from pylex.pipeline.declaration import THESAURUS_FILES
from pylex.pipeline.fingerprints import Fingerprints

PACKAGED = "cilin"  # as a thesaurus's name, the copy that is installed with pylex
NO_LIST = "none"  # as a list's name, an empty one
_PACKAGED_NAME = "Cilin, HIT extended edition"
_STARTER = {"peoples-daily", "hkcancor", "ctcpc"}


def update(
    db: Database,
    *,
    thesaurus: str | Path | None,
    lists: dict[str, str | Path | None],
    starter: bool,
    counts_only: bool,
    encoding: str | None,
) -> None:
    """Read everything first, so that a bad file leaves the lexicon as it was."""
    # Discovery needs a thesaurus, but counting text that came tagged does not.
    is_plain = counts_only and not (
        starter or db.value("select count(*) from sentences where tagset is null")
    )
    needs_thesaurus = thesaurus is not None or not (is_plain or db.setting("thesaurus"))
    needs_starter = starter and not set(db.column("select name from corpora")) >= _STARTER
    files = Fingerprints().of(THESAURUS_FILES)
    is_outdated = bool(db.setting("thesaurus")) and db.setting("thesaurus files") != files
    if not (needs_thesaurus or needs_starter or is_outdated or any(lists.values())):
        return
    import polars as pl

    from pylex.reading import word_lists
    from pylex.thesaurus import cilin

    words = {
        name: [] if path == NO_LIST else word_lists.identities(word_lists.read_words(path, encoding))
        for name, path in lists.items()
        if path
    }
    is_packaged = thesaurus is None or (thesaurus == PACKAGED and not Path(thesaurus).exists())
    chosen = (
        None
        if not needs_thesaurus
        else cilin.packaged()
        if is_packaged
        else cilin.from_file(str(thesaurus), encoding)
    )
    if needs_starter:
        _add_starter(db)
    with db.transaction():
        for name, listed in words.items():
            db.replace(
                "listed_words", pl.DataFrame({"word": listed}).with_columns(list=pl.lit(name)), list=name
            )
        if chosen and chosen.digest != db.setting("thesaurus"):
            cilin.store(db, chosen)
            db.store_setting("thesaurus name", _PACKAGED_NAME if is_packaged else Path(str(thesaurus)).name)
        elif is_outdated:
            _store_thesaurus_again(db)
        db.store_setting("thesaurus files", files)


def _store_thesaurus_again(db: Database) -> None:
    """After a change to the files that it was stored with. A user's own is read from the lexicon."""
    from pylex.thesaurus import cilin

    if db.setting("thesaurus name") == _PACKAGED_NAME:
        cilin.store(db, cilin.packaged())
        return
    of_file = str(db.setting("thesaurus"))
    groups = db.connection.execute("select code, words from thesaurus_groups order by code").fetchall()
    names = db.connection.execute("select code, name from thesaurus_categories order by code").fetchall()
    cilin.store(db, cilin.Thesaurus(dict(groups), dict(names)))
    db.store_setting("thesaurus", of_file)


def _add_starter(db: Database) -> None:
    from pylex.corpus import starter, store

    with tempfile.TemporaryDirectory() as scratch:
        for name, region, domain, file in starter.corpora(Path(scratch)):
            if not db.value("select count(*) from corpora where name = ?", name):
                store.add(db, [file], parallel.thread_map, region=region, domain=domain, name=name)
