"""Finding a corpus's files, telling their layout, and reading each as batches of sentences."""

import glob
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pylex.errors import InputError, PylexError
from pylex.progress import log
from pylex.reading import layouts, records
from pylex.reading.account import Account
from pylex.reading.text import BLOCK, Source, blocks
from pylex.text.script import count_han

SENTENCE = pl.Schema(
    {
        "line": pl.UInt32(),
        "text": pl.String(),
        "lengths": pl.List(pl.UInt16),
        "tags": pl.String(),
        "heads": pl.List(pl.UInt16),
        "relations": pl.String(),
    }
)
_LINES = pl.Schema({"line": pl.UInt32(), "text": pl.String()})
_LAYOUTS = ["raw", "segmented", "tagged", "sinica"]
_FORMATS = [*_LAYOUTS, "conllu", *records.CONTAINERS]
_BY_SUFFIX = {f".{name}": name for name in [*records.CONTAINERS, "conllu"]} | {".ndjson": "jsonl"}
_TEXT_SUFFIXES = {*_BY_SUFFIX, "", ".txt", ".text", ".md", ".utf8", ".seg", ".pos", ".tag"}


class NoChineseError(InputError):
    """A file that reads well but holds no Chinese text."""


@dataclass(frozen=True)
class CorpusFile:
    source: Source
    input_format: str | None = None
    text_field: str | None = None
    is_named: bool = True  # false for a file that was only found in a folder

    def batches(self) -> Iterator[pl.DataFrame]:
        """Sentences with the columns of `SENTENCE`. Raw text has no `lengths`."""
        han = kana = letters = 0
        for batch in self._read():
            sample = "".join(batch["text"].gather_every(1 + len(batch) // 200))
            han += count_han(sample)
            kana += len(re.findall("[\u3041-\u30fa\uac00-\ud7a3]", sample))
            letters += len(re.findall(r"[^\W\d]", sample))
            if len(batch):
                yield batch.select(
                    (pl.col(name) if name in batch.columns else pl.lit(None)).cast(dtype).alias(name)
                    for name, dtype in SENTENCE.items()
                )
        if not han or han < 0.05 * letters or kana > han / 2:
            raise NoChineseError(self.source.name, "holds no Chinese text." if letters else "holds no text.")

    def _read(self) -> Iterator[pl.DataFrame]:
        if self.input_format not in (None, *_FORMATS):
            raise PylexError(
                f"unknown input format {self.input_format!r}. Choose from {', '.join(_FORMATS)}."
            )
        kind = self.input_format or _BY_SUFFIX.get(self.source.suffix) or self._sniff()
        if kind in records.CONTAINERS:
            batches = _gather(records.field_lines(self.source, kind, self.text_field))
        else:
            batches = (_split(*block) for block in blocks(self.source))
        yield from layouts.sentences(
            self.source, batches, kind if kind in layouts.LAYOUTS else None, Account()
        )

    def _sniff(self) -> str:
        with self.source.open() as file:
            if getattr(file, "mode", None) == "rb" and file.read(4) == b"PAR1":
                return "parquet"
        head = next(blocks(self.source, 50_000), (1, ""))[1][:50_000].lstrip()
        if re.search(r"^1(\t[^\t\n]+){9}$", head, re.MULTILINE):
            return "conllu"
        if re.match(r'\[?\s*\{\s*"|\[\s*"', head):
            return "json"
        return "csv" if self.text_field else "text"


def find(paths: Iterable[str | Path], scratch: Path) -> Iterator[tuple[Path, str, bool]]:
    """Path, name and whether it was named, for files, folders, globs and `-` (standard input)."""
    for given in map(str, paths):
        path = Path(given).expanduser()
        if given == "-" or path.is_fifo() or path.is_char_device():
            # A stream is copied to a file, because reading looks at the start twice.
            copy = scratch / str(len(list(scratch.iterdir())))
            with copy.open("wb") as target, sys.stdin.buffer if given == "-" else path.open("rb") as stream:
                shutil.copyfileobj(stream, target)
            yield copy, "stdin" if given == "-" else given, True
            continue
        matches = [path] if path.exists() else sorted(map(Path, glob.glob(str(path), recursive=True)))  # noqa: PTH207
        if not matches:
            raise InputError(given, "no such file or folder.")
        for match in matches:
            files = _walk(match) if match.is_dir() else [match]
            yield from ((file, str(file), file == match) for file in files)


def _walk(folder: Path) -> list[Path]:
    files = []
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            if Source.of(path).suffix in _TEXT_SUFFIXES:
                files.append(path)
            else:
                log.warning("Skipped %s: name it on its own if it is text.", path)
    if not files:
        raise InputError(folder, "the folder holds no text files.")
    return files


def _split(first: int, block: str) -> pl.DataFrame:
    return pl.Series("text", [block]).str.split("\n")[0].to_frame("text").with_row_index("line", first)


def _gather(numbered: Iterable[tuple[int, str]]) -> Iterator[pl.DataFrame]:
    batch, size = [], 0
    for line, text in numbered:
        batch.append((line, text))
        if (size := size + len(text) + 1) >= BLOCK:
            yield pl.DataFrame(batch, _LINES, orient="row")
            batch, size = [], 0
    if batch:
        yield pl.DataFrame(batch, _LINES, orient="row")
