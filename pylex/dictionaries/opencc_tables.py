"""The regional phrases of the installed OpenCC."""

import subprocess
import sys
import tempfile
from pathlib import Path

from pylex.dictionaries.contents import Contents, Link
from pylex.errors import PylexError
from pylex.resources import package_file
from pylex.text.codes import MAINLAND
from pylex.text.script import fold


def read(files: list[Path]) -> Contents:
    """Each rendering is a link of its own, since 视频 is 影片 in one sense and 視訊 in another."""
    return Contents(
        [
            Link([(MAINLAND, fold(phrase)), (file.name[:2], rendering)])
            for file in files
            for phrase, *renderings in map(str.split, _as_text(file).splitlines())
            for rendering in renderings
        ]
    )


def _as_text(file: Path) -> str:
    program = package_file("opencc", f"opencc/clib/bin/opencc_dict{'.exe' * (sys.platform == 'win32')}")
    with tempfile.TemporaryDirectory() as scratch:
        text = Path(scratch) / "table.txt"
        try:
            subprocess.run([program, "-i", file, "-o", text, "-f", "ocd2", "-t", "text"], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise PylexError(
                f"OpenCC cannot list {file.name} ({error}). `pylex dictionary remove opencc` does without it."
            ) from error
        return text.read_text(encoding="utf-8")
