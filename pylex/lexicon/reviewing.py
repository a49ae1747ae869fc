"""Going through the words that wait for a decision."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pylex.database.connection import Row
from pylex.errors import PylexError
from pylex.lexicon.base import Base
from pylex.output import lookup
from pylex.text import codes
from pylex.thesaurus import edits, linking, queue
from pylex.thesaurus.checks import Checker, known_region

if TYPE_CHECKING:
    import polars as pl


class Reviewing(Base):
    def review_queue(
        self,
        *,
        region: str | None = None,
        head: str | None = None,
        min_confidence: float = 0,
        max_confidence: float = 1,
        disagreements: bool = False,
        limit: int | None = 50,
        offset: int = 0,
    ) -> pl.DataFrame:
        """The undecided words, the most useful first, or those that two judges disagree on."""
        import polars as pl

        rows = self.review_queue_rows(
            region=region,
            head=head,
            min_confidence=min_confidence,
            max_confidence=max_confidence,
            disagreements=disagreements,
            limit=limit,
            offset=offset,
        )
        return pl.DataFrame(rows, queue.COLUMNS, infer_schema_length=None)

    def review_queue_rows(
        self,
        *,
        region: str | None = None,
        head: str | None = None,
        min_confidence: float = 0,
        max_confidence: float = 1,
        disagreements: bool = False,
        limit: int | None = 50,
        offset: int = 0,
    ) -> list[Row]:
        """As `review_queue`, but plain dicts."""
        if not 0 <= min_confidence <= max_confidence <= 1:
            raise PylexError("a confidence is from 0 to 1, and the lowest cannot be above the highest.")
        if not all(0 <= number < 2**31 for number in (limit or 0, offset)):
            raise PylexError("limit and offset are numbers of words, from 0.")
        with self._reading() as db:
            lookup.require_built(db)
            heads = set(db.column("select code from thesaurus_categories where length(code) <= 4"))
            if (code := codes.category(head, heads) if head else "") is None:
                raise PylexError(
                    f"there is no class, subclass or head {head!r}. Give one such as B, Bn or Bn01."
                )
            return queue.rows(
                db,
                region=known_region(db, region) if region else None,
                head=code,
                lowest=min_confidence,
                highest=max_confidence,
                disagreements=disagreements,
                most=limit,
                skipped=offset,
            )

    def accept_equivalent(
        self, word: str, other: str, *, region: str, head: str, judge: str | None = None
    ) -> None:
        """File a word under a head and link it to a word such as `"CN:软件"`. One `undo` takes both back."""
        with self._writing() as db:
            checker = Checker(db, judge)
            pairs = checker.pairs("link", [f"{region}:{word}", other], head)
            edits.record(db, checker.accept(word, region, [head]) + linking.with_concepts(db, [pairs]))
