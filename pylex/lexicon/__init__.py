"""The public API. Heavy libraries are imported by the methods that need them, so that look-ups start fast."""

from __future__ import annotations

from pylex.database.connection import Row
from pylex.lexicon.building import FEATURES, LEVELS, METHODS, Building
from pylex.lexicon.dictionaries import Dictionaries
from pylex.lexicon.editing import Editing
from pylex.lexicon.looking import CONCORDANCE, EQUIVALENTS, SORTS, Looking
from pylex.lexicon.publishing import EXPORTS, OF_CONCEPTS, SCRIPTS, STATUSES, Publishing
from pylex.lexicon.reviewing import Reviewing

__all__ = [
    "CONCORDANCE",
    "EQUIVALENTS",
    "EXPORTS",
    "FEATURES",
    "LEVELS",
    "METHODS",
    "OF_CONCEPTS",
    "SCRIPTS",
    "SORTS",
    "STATUSES",
    "Lexicon",
    "Row",
]


class Lexicon(Building, Dictionaries, Looking, Editing, Reviewing, Publishing):
    """A lexicon in one DuckDB file.

    The file is open only while a method runs, so a Lexicon in a notebook never locks other programs out.
    With a `memory_limit`, such as "4GB", DuckDB works on disk beyond its share of that.
    """

    def __repr__(self) -> str:
        return f"Lexicon({str(self.path)!r})"

    def __enter__(self) -> Lexicon:
        return self

    def __exit__(self, *_: object) -> None:
        """Nothing is held open, but `with Lexicon(...) as lexicon` works as people expect."""
