"""Looking things up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pylex.database.connection import Row
from pylex.lexicon.base import Base, check, listed
from pylex.output import comparison, lookup
from pylex.output.concordance import Uses
from pylex.pipeline import status
from pylex.thesaurus.checks import known_region

if TYPE_CHECKING:
    import polars as pl

EQUIVALENTS = [
    *("concept_id", "gloss", "head", "region", "word", "spelling"),
    *("source", "status", "confidence", "is_model_labelled", "per_million"),
]
CONCORDANCE = ["region", "corpus", "source", "line", "before", "keyword", "after", "frame", "record"]
SORTS = ["left", "right"]


class Looking(Base):
    def sql(self, query: str, parameters: list[Any] | None = None) -> pl.DataFrame:
        """Run one statement that only reads."""
        with self._reading() as db:
            return lookup.query(db, query, parameters).pl()

    def sql_rows(self, query: str, parameters: list[Any] | None = None) -> tuple[list[str], list[tuple]]:
        """As `sql`, but the columns' names and plain tuples, which spares the time of loading polars."""
        with self._reading() as db:
            result = lookup.query(db, query, parameters)
            return result.columns, result.fetchall()

    def show(self, word: str, *, region: str | Iterable[str] = ()) -> dict[str, list[Row]]:
        """A word's whole entry, as rows by section."""
        with self._reading() as db:
            return lookup.entry(db, word, [known_region(db, code) for code in listed(region)])

    def equivalents(self, words: str | Iterable[str], *, region: str | Iterable[str] = ()) -> pl.DataFrame:
        """Each region's words for each concept of these words."""
        import polars as pl

        return pl.DataFrame(
            self.equivalents_rows(words, region=region), EQUIVALENTS, infer_schema_length=None
        )

    def equivalents_rows(self, words: str | Iterable[str], *, region: str | Iterable[str] = ()) -> list[Row]:
        """As `equivalents`, but plain dicts."""
        with self._reading() as db:
            return lookup.equivalents(db, listed(words), [known_region(db, code) for code in listed(region)])

    def concordance(
        self,
        word: str,
        *,
        region: str | None = None,
        corpus: str | None = None,
        frame: str | None = None,
        sort: str | None = None,
        limit: int = 50,
        offset: int = 0,
    ) -> pl.DataFrame:
        """A word's uses as written, with their file and line.

        `sort` orders all the uses by their left or right context. `limit` and `offset` then choose a page.
        """
        import polars as pl

        rows = self.concordance_rows(
            word, region=region, corpus=corpus, frame=frame, sort=sort, limit=limit, offset=offset
        )
        return pl.DataFrame(rows, CONCORDANCE, infer_schema_length=None)

    def concordance_rows(
        self,
        word: str,
        *,
        region: str | None = None,
        corpus: str | None = None,
        frame: str | None = None,
        sort: str | None = None,
        limit: int = 50,
        offset: int = 0,
    ) -> list[Row]:
        """As `concordance`, but plain dicts."""
        if sort is not None:
            check("sort", sort, SORTS)
        with self._reading() as db:
            return Uses(db, word, region, corpus).lines(frame, sort, limit, offset)

    def concordance_counts(
        self, word: str, *, region: str | None = None, corpus: str | None = None
    ) -> list[Row]:
        """How many lines a word's concordance has in each region and frame."""
        with self._reading() as db:
            return Uses(db, word, region, corpus).counts()

    def compare(
        self,
        word: str,
        other: str | None = None,
        *,
        region: str | None = None,
        other_region: str | None = None,
    ) -> dict[str, list[Row]]:
        """Two words, or one word in two regions. A side with no region gets that with most uses."""
        with self._reading() as db:
            return comparison.compare(db, word, other, region, other_region)

    def status(self) -> dict[str, list[Row]]:
        """Corpora, sizes, settings and what is out of date, as rows by section."""
        with self._reading() as db:
            return status.status(db)
