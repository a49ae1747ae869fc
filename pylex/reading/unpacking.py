"""The files in a zip archive, and the limits on it and on the formats that are zip archives."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from pylex.reading import compression, decoding
from pylex.reading.text import Source

MAX_MEMBERS = 100_000

_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # of Word and Excel; of OpenDocument and EPUB
_DOCUMENTS = (".docx", ".xlsx", ".xlsm", ".ods", ".numbers")
_IS_LOCKED, _HAS_UTF8_NAME = 0x1, 0x800


def members(source: Source, scratch: Path) -> list[Source]:
    """The file itself, or each visible file of a zip archive, unpacked under `scratch`."""
    if not is_zip(source):
        return [source]
    with archive(source) as opened:
        if _is_document(source, opened):
            return [source]
        folder = Path(tempfile.mkdtemp(dir=scratch))
        room = compression.allowance(source.path.stat().st_size)
        found = []
        for number, (name, entry) in enumerate(_files(opened)):
            # An archive's own names never become paths, so none leads out of the folder.
            member = Source(folder / str(number), f"{source.name}/{name}", source.encoding)
            with opened.open(entry) as packed, member.path.open("wb") as file:
                shutil.copyfileobj(packed, file)
            room -= _full_size(member)
            if room < 0:
                raise source.error(compression.TOO_LARGE)
            found.append(member)
    if not found:
        raise source.error("is an archive with no files in it.")
    return found


def is_zip(source: Source) -> bool:
    with source.open() as file:
        return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


@contextmanager
def archive(source: Source) -> Iterator[zipfile.ZipFile]:
    """A zip archive, workbook or Word file that keeps within the limits."""
    try:
        with source.open() as file, zipfile.ZipFile(file) as opened:
            entries = opened.infolist()
            if len(entries) > MAX_MEMBERS:
                raise source.error(f"holds more than {MAX_MEMBERS:,} files. Unpack it first.")
            if any(entry.flag_bits & _IS_LOCKED for entry in entries):
                raise source.error("is locked with a password. Unpack it first.")
            # With these two methods zipfile never unpacks more than an entry's declared size.
            if any(
                entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries
            ):
                raise source.error("is packed by another method than zip's usual deflate. Unpack it first.")
            if sum(entry.file_size for entry in entries) > compression.allowance(source.path.stat().st_size):
                raise source.error(compression.TOO_LARGE)
            yield opened
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise source.error(f"is damaged or cut short ({error}).") from error
    except OSError as error:
        raise source.error(f"cannot be unpacked: {error.strerror}.") from error


def _is_document(source: Source, opened: zipfile.ZipFile) -> bool:
    return source.suffix in _DOCUMENTS or not _DOCUMENT_PARTS.isdisjoint(opened.namelist())


def _files(opened: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Named entries, in order. Windows writes names in its code page, and macOS in unmarked UTF-8."""
    entries = [entry for entry in opened.infolist() if not entry.is_dir()]
    unmarked = {e: e.filename.encode("cp437", "replace") for e in entries if not e.flag_bits & _HAS_UTF8_NAME}
    encoding = decoding.detect(b"\n".join(unmarked.values())) or "utf-8"
    names = [
        decoding.decode(unmarked[entry], encoding).replace(decoding.UNDECODABLE, "?")
        if entry in unmarked
        else entry.filename
        for entry in entries
    ]
    shown = [pair for pair in zip(names, entries, strict=True) if not _is_hidden(pair[0])]
    return sorted(shown, key=lambda pair: pair[0])


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in PurePosixPath(name).parts)


def _full_size(member: Source) -> int:
    """With what is packed inside it, so that packing twice gains no room."""
    if is_zip(member):
        with archive(member) as inner:
            if not _is_document(member, inner):
                raise member.error("is an archive inside an archive. Unpack the outer one first.")
            return sum(entry.file_size for entry in inner.infolist())
    with member.open() as file:
        return file.seek(0, 2)
