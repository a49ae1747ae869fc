"""Files for other tools."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from pylex.errors import PylexError
from pylex.lexicon.base import Base, PathLike, check, listed
from pylex.output import lookup
from pylex.parallel import computing
from pylex.resources import ROOT
from pylex.thesaurus.checks import known_region

EXPORTS = ["cilin", "tsv", "parquet", "solr", "lmf", "skos", "tbx", "jieba"]
OF_CONCEPTS = ["solr", "lmf", "skos", "tbx"]
STATUSES = ["original", "listed", "proposed", "accepted"]
SCRIPTS = ["simplified", "traditional"]


class Publishing(Base):
    def browser_file(self, name: str) -> str:
        """The text of `thesaurus.html` or of one of its data files, as the lexicon is now."""
        from pylex.output import pages

        parts = [query.stem.removeprefix("browser_") for query in ROOT.glob("sql/output/browser_*.sql")]
        data_files = {f"thesaurus-{part}.js": part for part in sorted(parts)}
        check("name", name, ["thesaurus.html", *data_files])
        with self._reading() as db, TemporaryDirectory() as folder:
            lookup.require_built(db)
            path = Path(folder, name)
            if name in data_files:
                pages.browser_data(db, path, data_files[name])
            else:
                pages.browser(db, path)
            return path.read_text(encoding="utf-8")

    def export(
        self,
        kind: str,
        path: PathLike,
        *,
        region: str | Iterable[str] = (),
        status: str | Iterable[str] = (),
        min_confidence: float = 0,
        script: str = "simplified",
        concepts_only: bool = False,
    ) -> None:
        """Write the thesaurus for another tool. Original words pass the region and confidence filters."""
        from pylex.output.exports.selection import Selection

        for name, value, allowed in [
            ("kind", kind, EXPORTS),
            ("script", script, SCRIPTS),
            *(("status", s, STATUSES) for s in listed(status)),
        ]:
            check(name, value, allowed)
        if not 0 <= min_confidence <= 1:
            raise PylexError("the least confidence must be from 0 to 1.")
        if concepts_only and kind not in OF_CONCEPTS:
            raise PylexError(
                f"a {kind} file is made of the thesaurus's lines. "
                f"For concepts only, export one of: {', '.join(OF_CONCEPTS)}."
            )
        with self._reading() as db:
            lookup.require_built(db)
            regions = [known_region(db, code) for code in listed(region)]
            selection = Selection(
                db,
                regions,
                listed(status),
                min_confidence,
                is_traditional=script == "traditional",
                is_concepts_only=concepts_only,
            )
            with computing():
                import_module(f"pylex.output.exports.{kind}").write(selection, Path(path))
