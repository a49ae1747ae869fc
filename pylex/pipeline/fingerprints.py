"""Digests of the files that ship with pylex, so that a change to one rebuilds what was made with it."""

import hashlib
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from pylex import resources
from pylex.database.stages import digest

_DEFINITION = re.compile(r"^create (?:or replace )?(?:view|macro) (\w+).*?;$", re.MULTILINE | re.DOTALL)


def matching(patterns: Iterable[str]) -> list[Path]:
    """The files that these globs name. A wheel and a checkout differ in where `pylex/` stands."""
    code = Path(resources.__file__).parents[1]
    return [
        path
        for pattern in patterns
        for path in sorted((code if pattern.startswith("pylex/") else resources.ROOT).glob(pattern))
    ]


class Fingerprints:
    """Reads each file once. Make a new one for each build."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[str, set[str]]] = {}

    def of(self, patterns: Iterable[str]) -> str:
        """The digest of these files, and of each view and macro that they use, directly or not."""
        files = [self._file(path) for path in matching(patterns)]
        used: set[str] = set()
        named = {name for _, names in files for name in names}
        while new := (named & self._definitions.keys()) - used:
            used |= new
            named = {name for view in new for name in self._definitions[view][1]}
        return digest([text for text, _ in files], [self._definitions[name][0] for name in sorted(used)])

    def _file(self, path: Path) -> tuple[str, set[str]]:
        if path not in self._known:
            content = path.read_bytes().replace(b"\r\n", b"\n")
            names = _names(content.decode()) if path.suffix == ".sql" else set()
            self._known[path] = hashlib.sha256(content).hexdigest(), names
        return self._known[path]

    @cached_property
    def _definitions(self) -> dict[str, tuple[str, set[str]]]:
        return {
            found[1]: (found[0], _names(found[0]))
            for path in matching(["schema/*.sql", "schema/views/*.sql"])
            for found in _DEFINITION.finditer(_bare(path.read_text(encoding="utf-8")))
        }


def _bare(sql: str) -> str:
    return re.sub(r"[ \t]*-- .*", "", sql)


def _names(sql: str) -> set[str]:
    return set(re.findall(r"\w+", _bare(sql)))
