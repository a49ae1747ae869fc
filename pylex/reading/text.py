"""Bytes to lines: compression, encodings, line endings, and the limits on each."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

import charset_normalizer

from pylex.database.handles import is_usable_database
from pylex.errors import InputError, PylexError
from pylex.text.script import HAN_RUN, fold

MAX_LINE = 50_000_000  # characters
MAX_EXPANSION = 200  # text shrinks 3 to 20 times under gzip
FREE_EXPANSION = 30_000_000  # bytes that any gzip file may expand to
BLOCK = 1_000_000  # characters

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "big5hkscs", "cp950"]
_SAMPLE = 1 << 18

# Undecodable bytes become NUL, which no text holds, so that the line they stand on can be named.
codecs.register_error("pylex-mark", lambda error: ("\0", cast(UnicodeDecodeError, error).end))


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
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def error(self, problem: str, line: int | None = None) -> InputError:
        return InputError(self.name, problem, line)

    def open(self) -> IO[bytes]:
        try:
            if is_usable_database(self.path):
                raise self.error("is a database, not text.")
            with self.path.open("rb") as file:
                is_gzip = file.read(2) == b"\x1f\x8b"
            return cast(IO[bytes], gzip.open(self.path)) if is_gzip else self.path.open("rb")
        except OSError as error:
            raise self.error(f"cannot be read: {error.strerror}.") from error


def blocks(source: Source, size: int = BLOCK) -> Iterator[tuple[int, str]]:
    """The text in blocks of whole lines, each with the number of its first line.

    The first has about `size` characters, so that work can start soon, and later ones grow.
    """
    line = 1
    try:
        with source.open() as raw:
            encoding = _encoding(source, raw.read(_SAMPLE) + raw.readline(_SAMPLE))
            raw.seek(0)
            packed = getattr(raw, "fileobj", raw)
            stream = io.TextIOWrapper(raw, encoding, errors="pylex-mark")
            while block := stream.read(size):
                rest = stream.readline(MAX_LINE)
                text, breaks = block + rest, block.count("\n")
                _check(source, encoding, text, line)
                if raw.tell() > max(FREE_EXPANSION, MAX_EXPANSION * packed.tell()):
                    raise source.error(f"expands more than {MAX_EXPANSION} times. Unpack it first.", line)
                if len(rest) == MAX_LINE:
                    problem = f"the line is longer than {MAX_LINE:,} characters."
                    raise source.error(problem, line + breaks)
                yield line, text.replace("\ufeff", "")
                line, size = line + breaks + 1, min(size + size // 4, 3 * BLOCK)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise source.error(f"the gzip data is damaged or cut short from here on ({error}).", line) from error
    except UnicodeError as error:
        raise source.error(f"cannot be read as {source.encoding}: {error}.", line) from error


def lines(source: Source) -> Iterator[tuple[int, str]]:
    """Numbered lines, without their endings."""
    for first, block in blocks(source):
        yield from enumerate(block.removesuffix("\n").split("\n"), first)


def _check(source: Source, encoding: str, block: str, line: int) -> None:
    if (at := block.find("\0")) >= 0:
        raise source.error(
            f"these bytes are not {encoding.replace('_', '-')} text. The file is binary, damaged, or in "
            "another encoding (name that with --encoding).",
            line + block.count("\n", 0, at),
        )


def _encoding(source: Source, sample: bytes) -> str:
    if source.encoding:
        try:
            "".encode(source.encoding)
        except LookupError:
            raise PylexError(
                f"unknown encoding {source.encoding!r}. Try utf-8, gb18030 or big5hkscs."
            ) from None
        return source.encoding
    sample = sample[: len(sample) // 2 * 2] if len(sample) >= _SAMPLE and b"\0" in sample[-2:] else sample
    matches = charset_normalizer.from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1.0)
    found = [name for match in matches for name in match.could_be_from_charset]
    if "utf_8" in found and b"\0" not in sample:
        return "utf_8"
    # A short word list is valid in several encodings and a damaged file in none, so read it as Chinese.
    return max(_ENCODINGS, key=lambda name: (_everyday_characters(sample[:20_000], name), name in found))


def _everyday_characters(sample: bytes, encoding: str) -> int:
    """How many bytes decode to the 3,755 commonest characters or to ASCII, less those that do not decode."""
    text = sample.decode(encoding, errors="replace")
    common = [
        c for c in fold("".join(HAN_RUN.findall(text))) if b"\xb0" <= c.encode("gb2312", "ignore") < b"\xd8"
    ]
    plain = [c for c in text if " " <= c <= "~" or c in "\t\r\n"]
    return len("".join(common + plain).encode(encoding, "replace")) - 4 * text.count("\ufffd")
