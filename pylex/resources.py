"""Files that ship with pylex, and data files of other installed packages."""

import csv
from functools import cache
from pathlib import Path

from pylex.errors import PylexError

_PACKAGE = Path(__file__).parent
# A wheel holds schema/, sql/, data/ and reports/ inside the package; a checkout holds them beside it.
ROOT = _PACKAGE if (_PACKAGE / "schema").is_dir() else _PACKAGE.parent


@cache
def table(name: str) -> list[dict[str, str]]:
    """The rows of `data/<name>.tsv`."""
    with (ROOT / "data" / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def package_file(package: str, path: str, extra: str | None = None) -> Path:
    """A file of an installed package, found without importing the package."""
    from importlib import metadata

    try:
        return Path(str(metadata.distribution(package).locate_file(path)))
    except metadata.PackageNotFoundError:
        raise missing_package(package, extra) from None


def missing_package(package: str, extra: str | None) -> PylexError:
    target = f".[{extra}]" if extra else "."
    return PylexError(
        f'the package {package} is not installed. In the pylex folder, run: pip install "{target}"'
    )
