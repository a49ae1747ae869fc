"""From the paths that a user gives to the files of a corpus."""

import glob
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pylex.errors import InputError
from pylex.progress import log
from pylex.reading import formats, unpacking
from pylex.reading.account import warn_of_skipped
from pylex.reading.text import Source


class Found(NamedTuple):
    source: Source
    is_named: bool  # false for a file that a folder, glob or archive only happens to hold
    corpus_name: str


def find(
    paths: Iterable[str | Path], scratch: Path, encoding: str | None, is_output: Callable[[Path], bool]
) -> Iterator[Found]:
    """Files, folders, globs and `-` (standard input), with archives unpacked into `scratch`."""
    for given in map(str, paths):
        for file in _files(given, scratch, encoding, is_output):
            if file.source.suffix in formats.UNREAD_SUFFIXES:
                yield file
                continue
            for member in _likely_text(unpacking.members(file.source, scratch), or_all=True):
                yield file._replace(source=member, is_named=file.is_named and member == file.source)


def _files(
    given: str, scratch: Path, encoding: str | None, is_output: Callable[[Path], bool]
) -> Iterator[Found]:
    def source(path: Path) -> Source:
        return Source(path, _legible(path), encoding)

    path = Path(given).expanduser()
    if given == "-" or path.is_fifo() or path.is_char_device():
        # A stream is copied to a file, because reading looks at the start twice.
        with (
            tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy,
            sys.stdin.buffer if given == "-" else path.open("rb") as stream,
        ):
            shutil.copyfileobj(stream, copy)
        name = "stdin" if given == "-" else _legible(path)
        yield Found(Source(Path(copy.name), name, encoding), True, _stem(name))
    elif path.is_dir():
        files = _likely_text([*map(source, _own(_walk(path), is_output))], or_all=False)
        if not files:
            raise InputError(_legible(path), "the folder holds no text files.")
        yield from (Found(file, False, _legible(Path(path.resolve().name))) for file in files)
    elif path.exists():
        yield Found(source(path), True, _stem(_legible(path)))
    else:
        matches = sorted(map(Path, glob.glob(str(path), recursive=True)))  # noqa: PTH207
        if not matches:
            raise InputError(_legible(path), "no such file or folder.")
        # `**` matches a folder as well as the files in it.
        inside = (file for match in matches for file in (_walk(match) if match.is_dir() else [match]))
        files = _likely_text([*map(source, _own(dict.fromkeys(inside), is_output))], or_all=True)
        yield from (Found(file, len(files) == 1, _stem(file.name)) for file in files)


def _walk(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _own(files: Iterable[Path], is_output: Callable[[Path], bool]) -> list[Path]:
    written = {file: is_output(file) for file in files}
    if count := sum(written.values()):
        log.warning("Skipped %d of the files, which `pylex build` wrote.", count)
    return [file for file, is_written in written.items() if not is_written]


def _likely_text(files: list[Source], *, or_all: bool) -> list[Source]:
    """Those of a known suffix. With `or_all`, all if none has one, as when a glob asks for `*.dat`."""
    suffixes = {*formats.BY_SUFFIX, *formats.UNREAD_SUFFIXES, ".zip"}
    others = [file for file in files if file.suffix not in suffixes]
    if or_all and len(others) == len(files):
        return files
    warn_of_skipped([f"{file.name}: name it on its own if it is text." for file in others])
    return [file for file in files if file.suffix in suffixes]


def _legible(path: Path) -> str:
    """An archive from Chinese Windows leaves names in GBK, which can be neither printed nor stored."""

    def decoded(part: str) -> str:
        is_legible = not re.search("[\udc80-\udcff]", part)
        return part if is_legible else os.fsencode(part).decode("gb18030", "backslashreplace")

    return str(Path(*map(decoded, path.parts)))


def _stem(name: str) -> str:
    return re.sub(r"(\.\w+)?(\.(gz|bz2|xz))?$", "", Path(name).name, count=1)
