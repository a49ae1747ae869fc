"""What reading made of one file, for `add` to say."""

from dataclasses import dataclass, field

from pylex.progress import log
from pylex.text.script import HAN_RUN

_MOST_NAMED = 10


def warn_of_skipped(files: list[str]) -> None:
    """Each item is a file's name and the reason."""
    for file in files[:_MOST_NAMED]:
        log.warning("Skipped %s", file)
    if len(files) > _MOST_NAMED:
        log.warning("Skipped %d more such files.", len(files) - _MOST_NAMED)


@dataclass
class LeftOut:
    first_line: int | None
    example: str
    count: int = 0


@dataclass
class Account:
    understood: dict[str, str] = field(default_factory=dict)  # format, encoding, fields, layout, tag set
    left_out: dict[str, LeftOut] = field(default_factory=dict)  # by reason

    def note(self, what: str, value: str) -> None:
        """Several values of one thing, such as the layouts of a mixed file, are all kept."""
        known = self.understood.get(what)
        if known is None or value not in known.split(", "):
            self.understood[what] = f"{known}, {value}" if known else value

    def leave_out(self, reason: str, text: str, line: int | None = None) -> None:
        """Count a piece that is not stored, if it has any Chinese in it."""
        if HAN_RUN.search(text):
            self.left_out.setdefault(reason, LeftOut(line, " ".join(text.split())[:30])).count += 1
