"""gzip, bzip2 and xz, and how far any packed file may expand."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable
from typing import IO, Any

from pylex.errors import InputError

MAX_EXPANSION = 200  # packing shrinks text 3 to 20 times
FREE_EXPANSION = 30_000_000  # bytes that any packed file may expand to
TOO_LARGE = f"expands more than {MAX_EXPANSION} times. Unpack it first."
SUFFIX = re.compile(r"\.(gz|bz2|xz)$")

_FORMATS: dict[str, tuple[bytes, Callable[[IO[bytes]], Any]]] = {
    "gzip": (rb"\x1f\x8b", gzip.open),
    "bzip2": (rb"BZh[1-9](1AY&SY|\x17rE8P)", bz2.open),
    "xz": (rb"\xfd7zXZ\x00", lzma.open),
}


class UnpackingError(InputError):
    """Packed data that is damaged or too large. A reader that knows the line can add it to `reason`."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason, None)
        self.reason = reason


def allowance(packed_size: int) -> int:
    return max(FREE_EXPANSION, MAX_EXPANSION * packed_size)


def unpacked(file: io.BufferedReader, name: str) -> IO[bytes]:
    """The file's content, which is the file itself unless its first bytes say otherwise."""
    for kind, (magic, _) in _FORMATS.items():
        if re.match(magic, file.peek(10)):
            return io.BufferedReader(_Limited(file, name, kind))
    return file


class _Limited(io.RawIOBase):
    def __init__(self, packed: IO[bytes], name: str, kind: str) -> None:
        self._packed, self._name, self._kind = packed, name, kind
        self._stream = _FORMATS[kind][1](packed)

    def readinto(self, buffer: Any) -> int:
        try:
            count: int = self._stream.readinto1(memoryview(buffer)[: 1 << 20])
        except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
            problem = f"the {self._kind} data is damaged or cut short from here on ({error})."
            raise UnpackingError(self._name, problem) from error
        except MemoryError:  # an xz header can ask for gigabytes
            raise UnpackingError(self._name, "needs too much memory to unpack. Unpack it first.") from None
        if self._stream.tell() > allowance(self._packed.tell()):
            raise UnpackingError(self._name, TOO_LARGE)
        return count

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:  # the way there counts against the limit too
            while self.read(1 << 20):
                pass
        return int(self._stream.seek(offset, whence))

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def close(self) -> None:
        self._stream.close()
        self._packed.close()
        super().close()
