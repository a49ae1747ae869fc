"""A Pan-Chinese thesaurus and verb lexicon in one DuckDB file."""

from pylex.errors import DatabaseError, InputError, PylexError
from pylex.lexicon import Lexicon

__all__ = ["DatabaseError", "InputError", "Lexicon", "PylexError"]
