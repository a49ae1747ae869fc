"""The exceptions that pylex raises on purpose. Their messages are written for the user."""


class PylexError(Exception):
    """A request that pylex cannot carry out."""


class InputError(PylexError):
    """A file that cannot be read, with the place where reading stopped."""

    def __init__(self, file: object, problem: str, line: int | None = None) -> None:
        super().__init__(file, problem, line)

    def __str__(self) -> str:
        file, problem, line = self.args
        return f"{file}, line {line}: {problem}" if line else f"{file}: {problem}"


class DatabaseError(PylexError):
    """A lexicon that cannot be opened, queried or written."""


class BusyError(DatabaseError):
    """A lexicon that another call or program is using. The same request may succeed later."""
