"""What several stages of one build read, made once and only if one of them asks."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pylex.database.connection import Database, Row
from pylex.parallel import once

if TYPE_CHECKING:
    from pylex.output.exports.selection import Selection
    from pylex.vectors.attested import Attested


class Shared:
    def __init__(self, db: Database, corpora: list[Row]) -> None:
        self._db = db
        self.corpora = corpora
        self.contrasts = once(partial(db.frame, "regional/contrasts"))
        self.export = once(self._export)
        self.attested = once(self._attested)

    def release_attested(self) -> None:
        """Free the largest thing in memory. A stage that asks for it later has it made again."""
        self.attested = once(self._attested)

    def _attested(self) -> Attested:
        from pylex.vectors.attested import Attested

        return Attested(self._db, self.corpora)

    def _export(self) -> Selection:
        from pylex.output.exports.selection import Selection

        selection = Selection(self._db)
        _ = selection.entries  # read here, so that two threads do not both read them
        return selection
