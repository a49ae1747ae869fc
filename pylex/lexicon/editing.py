"""Saying what is right."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from pylex.database.connection import Row
from pylex.errors import PylexError
from pylex.lexicon.base import Base, PathLike, listed
from pylex.output import lookup
from pylex.progress import log
from pylex.text import codes
from pylex.thesaurus import edits, linking
from pylex.thesaurus.checks import Checker, known_region


class Editing(Base):
    def accept(
        self,
        word: str,
        code: str | Iterable[str],
        *,
        region: str,
        judge: str | None = None,
        new_region: bool = False,
    ) -> None:
        """File a region's word under a head, in a group or in a concept; several codes are several senses."""
        places = [item for text in listed(code) for item in codes.split(text)]
        with self._writing() as db:
            edits.record(db, Checker(db, judge, new_region=new_region).accept(word, region, places))

    def reject(self, word: str, *, region: str, judge: str | None = None, new_region: bool = False) -> None:
        """Keep a region's word out of the thesaurus."""
        with self._writing() as db:
            edit = Checker(db, judge, new_region=new_region).reject(word, region)
            edits.record(db, [edit])
            if others := [row["holder"] for row in db.rows("edits/holders", word=edit.word)]:
                log.warning("%s stays in the thesaurus for %s.", word, ", ".join(others))

    def link(
        self,
        words: Iterable[str],
        *,
        head: str | None = None,
        gloss: str | None = None,
        concept: str | None = None,
        judge: str | None = None,
        new_region: bool = False,
    ) -> str:
        """Say that words such as `["CN:软件", "TW:軟體"]` mean the same. Returns their concept's id."""
        with self._writing() as db:
            lookup.require_built(db)
            pairs = Checker(db, judge, new_region=new_region).pairs("link", listed(words), head, gloss)
            pairs = linking.with_concepts(db, [pairs], concept)
            edits.record(db, pairs)
            return str(pairs[0].concept_id)

    def unlink(self, word: str, other: str, *, judge: str | None = None, new_region: bool = False) -> None:
        """Say that two words such as `"TW:軟體"` and `"CN:智能体"` do not mean the same, whoever said so."""
        with self._writing() as db:
            edits.record(db, Checker(db, judge, new_region=new_region).pairs("unlink", [word, other]))

    def edit(
        self,
        word: str,
        *,
        region: str,
        definition: str | None = None,
        note: str | None = None,
        pronunciation: str | None = None,
        example: str | Iterable[str] | None = None,
        judge: str | None = None,
        new_region: bool = False,
    ) -> None:
        """Write an entry's content. Examples add up. An empty text clears what was there."""
        given = zip(edits.CONTENTS, map(listed, (definition, note, pronunciation, example)), strict=True)
        if not (texts := [(kind, text) for kind, found in given for text in found]):
            raise PylexError("give a definition, a note, a pronunciation or an example.")
        with self._writing() as db:
            checker = Checker(db, judge, new_region=new_region)
            edits.record(db, [checker.text(kind, word, region, text) for kind, text in texts])

    def undo(
        self, word: str | None = None, *, region: str | None = None, judge: str | None = None
    ) -> list[str]:
        """Take back the latest batch of edits, or the latest on one word. Returns the words concerned."""
        with self._writing() as db:
            return edits.step(db, "undo", word, region, judge)

    def redo(
        self, word: str | None = None, *, region: str | None = None, judge: str | None = None
    ) -> list[str]:
        """Bring back what was last undone, or last undone on one word. Returns the words concerned."""
        with self._writing() as db:
            return edits.step(db, "redo", word, region, judge)

    def editable(self, word: str) -> dict[str, list[Row]]:
        """What can be edited on a word, and the history of its edits, as rows by section."""
        with self._reading() as db:
            return lookup.editable(db, word)

    def review_export(self, path: PathLike, *, region: str | None = None, limit: int | None = None) -> int:
        """Write the review queue as a sheet. Returns its number of rows."""
        from pylex.thesaurus import review

        with self._reading() as db:
            lookup.require_built(db)
            return review.export(db, Path(path), region and known_region(db, region), limit)

    def review_import(
        self,
        path: PathLike,
        *,
        judge: str | None = None,
        encoding: str | None = None,
        overrule: bool = False,
        new_region: bool = False,
    ) -> int:
        """Store a sheet's edits as one batch, and return how many were new. Conflicts need `overrule`."""
        from pylex.reading.text import Source
        from pylex.thesaurus import review

        with self._writing() as db:
            checker = Checker(db, judge, new_region=new_region)
            return review.store(db, Source.of(path, encoding), checker, overrule=overrule)
