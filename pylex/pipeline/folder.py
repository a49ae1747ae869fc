"""The output folder: telling the files that a build wrote from the user's own.

They are known by their content, not by the ledger, since the lexicon that wrote them may be gone.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pylex.database.atomic import replacing
from pylex.errors import PylexError

_OPENINGS = {
    ".html": r"<!doctype html>\s.*<title>[^<]* · pylex</title>",
    ".js": r'pylex\.receive\("',
    ".tsv": r"word\tspelling\tcode\thead\thead_name\tregion\tstatus\tconfidence"
    r"(\tsource\tis_model_labelled)?\r?\n",  # older builds wrote neither
}


def check(folder: Path, names: Iterable[str], thesaurus: Path | None = None) -> None:
    """Refuse, before any long work, to write these files where that would fail or destroy something."""
    if any(path.is_file() for path in (folder, *folder.parents)):
        raise PylexError(f"cannot write to {folder}: a file is in the way. Name a folder with --out.")
    paths = [folder / name for name in names]
    if thesaurus and thesaurus.resolve() in [path.resolve() for path in paths]:
        raise PylexError(
            f"the build would overwrite {thesaurus}, which it reads. Name another folder with --out."
        )
    if foreign := [str(path) for path in paths if path.exists() and not is_built(path)]:
        raise PylexError(
            f"the build would overwrite {', '.join(foreign)}, which it does not know as its own. "
            "Move what is in the way, or name another folder with --out."
        )


@contextmanager
def signing(path: Path) -> Iterator[Path]:
    """A draft for a file that has no room for a mark. Its digest is kept in a hidden file beside it."""
    with replacing(path) as draft:
        yield draft
        # Whenever a crash comes, the file that is then in place is listed.
        _sign(path, [file for file in (path, draft) if file.exists()])
    _sign(path, [path])


def _sign(path: Path, versions: list[Path]) -> None:
    with replacing(_signature(path)) as draft:
        draft.write_text("".join(f"{_digest(version)}\n" for version in versions), encoding="ascii")


def _signature(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def is_built(path: Path) -> bool:
    if not path.is_file():
        return False
    if path.suffix in _OPENINGS:
        with path.open(encoding="utf-8", errors="replace") as file:
            return bool(re.match(_OPENINGS[path.suffix], file.read(1000), re.DOTALL))
    signature = _signature(path)
    return (signature.is_file() and _digest(path) in _text(signature).split()) or _matches_table(path)


def _matches_table(path: Path) -> bool:
    """Older builds left no digest. Their thesaurus.txt holds just what the thesaurus.tsv beside it does."""
    from pylex.text.script import fold

    table = path.with_suffix(".tsv")
    if not is_built(table):
        return False
    lines = [line.split() for line in _text(path).split("\n")]
    rows = [line.split("\t") for line in _text(table).split("\n")[1:]]
    in_file = {(line[0], word.lstrip("'")) for line in lines for word in line[1:]}
    in_table = {(row[2], row[0].lstrip("'")) for row in rows if len(row) > 2}
    # The file keeps the spelling of the original words, and the table may not.
    unmatched = {(code, fold(word)) for code, word in in_file - in_table}
    return unmatched <= in_table and in_table - in_file <= unmatched


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
