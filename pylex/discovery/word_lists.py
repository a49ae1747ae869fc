"""What the thesaurus and the dictionaries hold, as discovery needs it."""

import hashlib
from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from pylex.database.connection import Database


@dataclass(frozen=True)
class WordLists:
    thesaurus: Set[str]
    common: Set[str] = frozenset()  # entries in CC-CEDICT's format whose pinyin is in lower case
    proper: Set[str] = frozenset()  # and those with a capital
    linked: Set[str] = frozenset()  # the words of concepts
    judged: Mapping[str, str] = field(default_factory=dict)  # word, name, phrase or fragment; no feature

    @classmethod
    def of(cls, db: Database) -> "WordLists":
        entries = "select word from dictionary_entries where regexp_matches(pinyin, '^[A-Z]') = ?"
        return cls(
            set(db.column("select distinct identity from thesaurus_words")),
            set(db.column(entries, False)),
            set(db.column(entries, True)),
            set(db.column("select word from dictionary_links")),
            dict(db.column("select (string, kind) from dictionary_strings order by all"))
            | dict.fromkeys(db.column("select word from dictionary_places"), "word"),
        )


def hidden(name: str) -> str:
    """A personal name as `core` stores it."""
    return "#" + hashlib.md5(name.encode(), usedforsecurity=False).hexdigest()[:8]
