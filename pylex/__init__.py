"""A Pan-Chinese thesaurus and verb lexicon in one DuckDB file."""

from pylex.errors import BusyError, DatabaseError, InputError, PylexError
from pylex.lexicon import Lexicon

__all__ = ["BusyError", "DatabaseError", "InputError", "Lexicon", "PylexError"]
