"""Choosing the dictionaries."""

from pylex.database.connection import Database, Row
from pylex.dictionaries import store
from pylex.lexicon.base import Base, PathLike
from pylex.thesaurus import concept_store


class Dictionaries(Base):
    def dictionary_list(self) -> list[Row]:
        """Each dictionary with its size and its terms."""
        with self._reading() as db:
            return store.listing(db)

    def dictionary_add(
        self,
        path: PathLike,
        *,
        name: str | None = None,
        licence: str | None = None,
        encoding: str | None = None,
    ) -> str:
        """Store a file of your own, or turn a built-in dictionary on again by its name. Returns the name."""
        with self._writing(create=True) as db, db.transaction():
            name = store.add(db, path, name, licence, encoding)
            _take_effect(db)
            return name

    def dictionary_remove(self, name: str) -> None:
        """Take out a dictionary of your own, or turn a built-in one off. Edits stay."""
        with self._writing(create=name in store.BUILT_IN) as db, db.transaction():
            store.remove(db, name)
            _take_effect(db)


def _take_effect(db: Database) -> None:
    """Concepts follow at once, if there is a thesaurus for them. The models follow at the next build."""
    if db.setting("thesaurus"):
        store.refresh(db)
        concept_store.rebuild(db)
