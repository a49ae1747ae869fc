"""What stages read from the source tables. Each is quick, since every `status` reads them all."""

from pylex.database.connection import Database
from pylex.dictionaries import store


def text(db: Database) -> list[list]:
    """Each corpus's id, identity, region and domain, and size.

    The identity has the time of adding, so the same characters with other cuts, tags or trees are another
    corpus, and no sentence has to be read to tell.
    """
    rows = db.connection.execute(
        "select corpus_id, md5(corpora::varchar), [region, domain], characters from corpora order by all"
    )
    return [list(row) for row in rows.fetchall()]


def edits(db: Database) -> int:
    """All that people have said. The log only grows, so its length tells."""
    return db.value("select count(*) from edit_log")


def accepted(db: Database) -> list[list[str]]:
    return [[row["word"], row["head"]] for row in db.rows("placing/accepted")]


def thesaurus(db: Database) -> str | None:
    return db.setting("thesaurus")


def own_words(db: Database) -> list[str]:
    return db.column("select word from listed_words where list = 'words' order by word")


def stop_words(db: Database) -> list[str]:
    return db.column("select word from listed_words where list = 'stop' order by word")


def scoring(db: Database) -> list[str]:
    """The digests of the user's gold lists, the domain to score on, and what `evaluate` last saw."""
    return db.column("select settings::varchar from settings where name ~ '(gold_|evaluat).*' order by name")


def dictionaries(db: Database) -> dict[str, str]:
    return store.wanted(db)
