"""Bytes to lines: compression, encodings, line endings, and the limits on each."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pylex.database.handles import is_usable_database
from pylex.errors import InputError
from pylex.reading import compression, decoding

MAX_LINE = 50_000_000  # characters
BLOCK = 1_000_000  # characters

_SAMPLE = 1 << 16  # bytes


@dataclass(frozen=True)
class Source:
    """A file to read. `name` is what messages call it."""

    path: Path
    name: str
    encoding: str | None = None

    @classmethod
    def of(cls, path: str | Path, encoding: str | None = None) -> "Source":
        return cls(Path(path), str(path), encoding)

    @property
    def suffix(self) -> str:
        return Path(compression.SUFFIX.sub("", self.name.lower())).suffix

    def error(self, problem: str, line: int | None = None) -> InputError:
        return InputError(self.name, problem, line)

    def open(self) -> IO[bytes]:
        try:
            if is_usable_database(self.path):
                raise self.error("is a database, not text.")
            return compression.unpacked(self.path.open("rb"), self.name)
        except OSError as error:
            raise self.error(f"cannot be read: {error.strerror}.") from error


def encoding_of(source: Source) -> str:
    """The encoding that was given, or else the one that chardet finds."""
    if source.encoding:
        return decoding.named(source.encoding)
    with source.open() as file:
        line, sample = 0, file.read(_SAMPLE)
        # ASCII says nothing of what follows it. UTF-16 is told from the file's start, and holds NUL.
        while sample.isascii() and b"\0" not in sample:
            line, sample = line + sample.count(b"\n"), file.read(_SAMPLE)
            if not sample:
                return "utf-8"
        sample += file.read(_SAMPLE)
        if b"\0" not in sample:
            sample += file.readline(_SAMPLE)
    if encoding := decoding.detect(sample):
        return encoding
    if bad := decoding.first_bad_line(sample):
        raise _undecodable(source, "UTF-8, GBK or Big5", line + bad)
    raise source.error("its encoding cannot be told for sure. Name it with --encoding, such as gbk or big5.")


def blocks(source: Source, size: int = BLOCK) -> Iterator[tuple[int, str]]:
    """The text in blocks of whole lines, each with the number of its first line.

    The first has about `size` characters, so that work can start soon, and later ones grow.
    """
    line = 1
    try:
        encoding = encoding_of(source)
        with io.TextIOWrapper(source.open(), decoding.codec(encoding), decoding.ERRORS) as stream:
            while block := stream.read(size):
                rest = stream.readline(MAX_LINE)
                text, breaks = decoding.corrected(block + rest, encoding), block.count("\n")
                _check(source, encoding, text, line)
                if len(rest) == MAX_LINE:
                    problem = f"the line is longer than {MAX_LINE:,} characters."
                    raise source.error(problem, line + breaks)
                yield line, text.replace("\ufeff", "")
                line, size = line + breaks + 1, min(size + size // 4, 3 * BLOCK)
    except compression.UnpackingError as error:
        raise source.error(error.reason, line) from error
    except UnicodeError as error:
        raise source.error(f"cannot be read as {encoding}: {error}.", line) from error


def lines(source: Source) -> Iterator[tuple[int, str]]:
    """Numbered lines, without their endings."""
    for first, block in blocks(source):
        yield from enumerate(block.removesuffix("\n").split("\n"), first)


def _check(source: Source, encoding: str, block: str, line: int) -> None:
    if not source.encoding and (change := decoding.change_of_encoding(block, encoding)):
        before, first, second = change
        raise source.error(
            f"the encoding changes here from {first} to {second}. Split the file, or save it all as UTF-8. "
            "If it is in one encoding after all, name that with --encoding.",
            line + before,
        )
    if (at := block.find(decoding.UNDECODABLE)) >= 0:
        raise _undecodable(source, encoding, line + block.count("\n", 0, at))


def _undecodable(source: Source, encoding: str, line: int) -> InputError:
    return source.error(
        f"these bytes are not {encoding} text. The file is binary, damaged, in two encodings, or in "
        "another one (name that with --encoding).",
        line,
    )
