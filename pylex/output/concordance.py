"""A word's uses in the text. A string that is never one token is looked for in the text itself."""

from pylex.database.connection import Database, Row
from pylex.errors import PylexError
from pylex.text import script
from pylex.thesaurus.checks import known_region

_MOST_ROWS = 2**60  # DuckDB refuses a limit or an offset near the end of its integers


class Uses:
    """The uses of one word, in all the text or in one region or corpus."""

    def __init__(self, db: Database, word: str, region: str | None, corpus: str | None) -> None:
        self._db, self._typed, self._word = db, word.strip(), script.fold(word.strip())
        if not self._word:
            raise PylexError("give a word to look for.")
        if corpus and not db.value("select count(*) from corpora where name = ?", corpus):
            raise PylexError(f"there is no corpus named {corpus!r}. `pylex status` lists them.")
        self._scope = {"region": known_region(db, region) if region else None, "corpus": corpus or None}

    def lines(self, frame: str | None, sort: str | None, limit: int, offset: int) -> list[Row]:
        if limit < 1 or offset < 0:
            raise PylexError("give a limit of 1 or more, and an offset of 0 or more.")
        page = {"most": min(limit, _MOST_ROWS), "skip": min(offset, _MOST_ROWS), **self._scope}
        wanted = {"word": self._word, "frame": " ".join(frame.split()) if frame else None}
        if sort:
            rows = self._db.rows("lookup/concordance_sorted", sort=sort, **wanted, **page)
        else:
            rows = self._db.rows("lookup/concordance", **wanted, **page)
        if rows or frame or (offset and self._token_counts()):
            return rows
        return self._db.rows(
            "lookup/occurrences", spellings=self._spellings(), width=len(self._word), sort=sort, **page
        )

    def counts(self) -> list[Row]:
        return self._token_counts() or self._db.rows(
            "lookup/occurrence_counts", spellings=self._spellings(), **self._scope
        )

    def _token_counts(self) -> list[Row]:
        word_id = self._db.value("select word_id_of(?)", self._word)
        return self._db.rows("lookup/concordance_counts", word_id=word_id, **self._scope)

    def _spellings(self) -> list[str]:
        return list({self._typed, self._word, *script.regional_spellings(self._word)})
