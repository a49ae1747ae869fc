"""The public API. Heavy libraries are imported by the methods that need them, so that look-ups start fast."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pylex import parallel
from pylex.database import files
from pylex.database.connection import Database, Row
from pylex.database.stages import digest
from pylex.errors import PylexError
from pylex.output import lookup
from pylex.pipeline import declaration, folder, inputs, running, sources, status
from pylex.text import codes
from pylex.thesaurus import edits
from pylex.thesaurus.checks import Checker, known_region

if TYPE_CHECKING:
    import polars as pl

PathLike = str | Path

METHODS = ["hybrid", "cosine"]
LEVELS = ["head", "subclass"]
FEATURES = ["rich", "frames"]
EXPORTS = ["cilin", "tsv", "parquet", "solr", "lmf", "jieba"]
STATUSES = ["original", "proposed", "accepted"]
SCRIPTS = ["simplified", "traditional"]
CONCORDANCE = ["region", "corpus", "source", "line", "before", "keyword", "after", "frame"]


class Lexicon:
    """A lexicon in one DuckDB file.

    The file is open only while a method runs, so a Lexicon in a notebook never locks other programs out.
    With a `memory_limit`, such as "4GB", DuckDB works on disk beyond its share of that.
    """

    def __init__(self, path: PathLike = "lexicon.duckdb", *, memory_limit: str | None = None) -> None:
        self.path = Path(path).expanduser()
        self._memory_limit = memory_limit

    def __repr__(self) -> str:
        return f"Lexicon({str(self.path)!r})"

    def __enter__(self) -> Lexicon:
        return self

    def __exit__(self, *_: object) -> None:
        """Nothing is held open, but `with Lexicon(...) as lexicon` works as people expect."""

    def add(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        region: str,
        domain: str | None = None,
        name: str | None = None,
        encoding: str | None = None,
        text_field: str | None = None,
        input_format: str | None = None,
        parser: str | None = None,
        scheduler: str | None = None,
    ) -> str | None:
        """Store and segment files, folders or globs as one corpus. Returns its name, or None if not new."""
        from pylex.corpus import store
        from pylex.reading import corpus_files
        from pylex.reading.text import Source

        region = codes.region(region)
        with tempfile.TemporaryDirectory() as scratch, parallel.mapper(scheduler) as mapper:
            found = [
                corpus_files.CorpusFile(Source(path, shown, encoding), input_format, text_field, is_named)
                for path, shown, is_named in corpus_files.find(_listed(paths), Path(scratch))
            ]
            with self._writing(create=True) as db:
                return store.add(
                    db, found, mapper, region=region, domain=codes.domain(domain), name=name, model=parser
                )

    def remove(self, name: str) -> None:
        """Take a corpus out. Decisions stay; the next build drops what came from its text."""
        from pylex.corpus import store

        with self._writing() as db:
            store.remove(db, name)

    def build(
        self,
        *,
        starter: bool = False,
        thesaurus: PathLike | None = None,
        words: PathLike | None = None,
        stop_words: PathLike | None = None,
        out: PathLike = "output",
        full: bool = False,
        counts_only: bool = False,
        encoding: str | None = None,
        scheduler: str | None = None,
    ) -> list[str]:
        """Bring the derived tables up to date and write the files. Returns the stages that had to run."""
        targets = running.COUNTS if counts_only else None
        folder.check(Path(out), declaration.output_files(targets), Path(thesaurus) if thesaurus else None)
        with self._writing(create=starter) as db:
            sources.update(
                db,
                thesaurus=thesaurus,
                lists={"words": words, "stop": stop_words},
                starter=starter,
                counts_only=counts_only,
                encoding=encoding,
            )
            if full:
                db.delete("stages")
            return running.run(db, targets, Path(out), with_verbs=not counts_only, scheduler=scheduler)

    def evaluate(
        self,
        gold: PathLike | Iterable[PathLike] = (),
        *,
        domain: str | None = None,
        out: PathLike = "output",
        encoding: str | None = None,
        main_only: bool = False,
    ) -> pl.DataFrame:
        """Store any gold lists given, score the lexicon, and refresh the reports. Returns `evaluations`."""
        from pylex.evaluation import gold as gold_lists

        folder.check(Path(out), declaration.output_files())
        with self._writing() as db, db.transaction():
            lookup.require_built(db)
            gold_lists.store(db, _listed(gold), encoding)
            if domain is not None:
                db.store_setting(
                    "evaluation domain", "" if domain == "all" else lookup.require_domain(db, domain)
                )
            # Newer text and edits count too, which a build alone would let pass.
            db.store_setting("evaluated", digest(inputs.text(db), inputs.edits(db)))
        self.build(out=out)
        if main_only:
            with self._reading() as db:
                return db.frame("evaluation/main_scores")
        return self.sql("from evaluations order by experiment, condition, measure")

    def sql(self, query: str, parameters: list[Any] | None = None) -> pl.DataFrame:
        """Run one statement that only reads."""
        with self._reading() as db:
            return lookup.query(db, query, parameters).pl()

    def sql_rows(self, query: str, parameters: list[Any] | None = None) -> tuple[list[str], list[tuple]]:
        """As `sql`, but the columns' names and plain tuples, which spares the time of loading polars."""
        with self._reading() as db:
            result = lookup.query(db, query, parameters)
            return result.columns, result.fetchall()

    def classify(
        self,
        words: str | Iterable[str],
        *,
        region: str,
        method: str = "hybrid",
        level: str = "head",
        top: int = 5,
        source: str | None = None,
        domain: str | None = None,
        keep_duplicates: bool = False,
    ) -> pl.DataFrame:
        """Rank categories for any words. `source`, `domain` and `keep_duplicates` are for "cosine"."""
        from pylex.placing import stage
        from pylex.reading.word_lists import identities

        _check("method", method, METHODS)
        _check("level", level, LEVELS)
        if top < 1 or not (wanted := identities(_listed(words))):
            raise PylexError("give at least one word, and a top of 1 or more.")
        if method == "hybrid" and (source or domain or keep_duplicates):
            raise PylexError("a source, a domain and keeping duplicates are conditions of the method cosine.")
        with self._reading() as db, parallel.computing():
            lookup.require_built(db)
            conditions = {
                "source": source and known_region(db, source),
                "domain": domain and lookup.require_domain(db, domain),
                "keep_duplicates": keep_duplicates,
            }
            return stage.classify(db, wanted, known_region(db, region), method, level, top, **conditions)

    def cluster(
        self,
        verbs: Iterable[str] | None = None,
        *,
        features: str = "rich",
        k: int | None = None,
        phi: float | None = None,
        seed: int = 0,
        new: str | Iterable[str] = (),
    ) -> pl.DataFrame:
        """Fuzzy classes for these verbs, or for all. The `new` verbs get memberships but move no centre."""
        from pylex.reading.word_lists import identities
        from pylex.verbs import stage

        _check("features", features, FEATURES)
        if not 0 <= seed < 2**63 or (k is not None and k < 1):
            raise PylexError("k must be at least 1, and the seed must not be negative.")
        wanted = None if verbs is None else identities(_listed(verbs))
        with self._writing() as db, db.transaction(), parallel.computing():
            lookup.require_built(db)
            return stage.cluster(db, "cluster", wanted, identities(_listed(new)), features, k, phi, seed)

    def show(self, word: str, *, region: str | Iterable[str] = ()) -> dict[str, list[Row]]:
        """A word's whole entry, as rows by section."""
        with self._reading() as db:
            return lookup.entry(db, word, [known_region(db, code) for code in _listed(region)])

    def concordance(
        self,
        word: str,
        *,
        region: str | None = None,
        corpus: str | None = None,
        frame: str | None = None,
        limit: int = 50,
    ) -> pl.DataFrame:
        """A word's uses as written, with their file and line."""
        import polars as pl

        rows = self.concordance_rows(word, region=region, corpus=corpus, frame=frame, limit=limit)
        return pl.DataFrame(rows, CONCORDANCE, infer_schema_length=None)

    def concordance_rows(
        self,
        word: str,
        *,
        region: str | None = None,
        corpus: str | None = None,
        frame: str | None = None,
        limit: int = 50,
    ) -> list[Row]:
        """As `concordance`, but plain dicts."""
        with self._reading() as db:
            return lookup.concordance(db, word, region, corpus, frame, limit)

    def status(self) -> dict[str, list[Row]]:
        """Corpora, sizes, settings and what is out of date, as rows by section."""
        with self._reading() as db:
            return status.status(db)

    def accept(
        self,
        word: str,
        code: str | Iterable[str],
        *,
        region: str,
        judge: str | None = None,
        new_region: bool = False,
    ) -> None:
        """File a region's word under a head or in a group; several codes are several senses."""
        places = [item for text in _listed(code) for item in codes.split(text)]
        with self._writing() as db:
            edits.record(db, [Checker(db, judge, new_region=new_region).accept(word, region, places)])

    def reject(self, word: str, *, region: str, judge: str | None = None, new_region: bool = False) -> None:
        """Keep a region's word out of the thesaurus."""
        with self._writing() as db:
            edit = Checker(db, judge, new_region=new_region).reject(word, region)
            edits.record(db, [edit])
            if others := db.column("select distinct region from added_entries where word = ?", edit.word):
                log.warning("%s stays in the thesaurus for %s.", word, ", ".join(sorted(others)))

    def undo(self, word: str | None = None, *, region: str | None = None) -> list[str]:
        """Take back the latest batch of edits, or the latest on one word. Returns the words concerned."""
        with self._writing() as db:
            return edits.step(db, "undo", word, region)

    def redo(self, word: str | None = None, *, region: str | None = None) -> list[str]:
        """Bring back what was last undone, or last undone on one word. Returns the words concerned."""
        with self._writing() as db:
            return edits.step(db, "redo", word, region)

    def review_export(self, path: PathLike, *, region: str | None = None, limit: int | None = None) -> int:
        """Write the review queue as a sheet. Returns its number of rows."""
        from pylex.thesaurus import review

        with self._reading() as db:
            lookup.require_built(db)
            return review.export(db, Path(path), region and known_region(db, region), limit)

    def review_import(
        self,
        path: PathLike,
        *,
        judge: str | None = None,
        encoding: str | None = None,
        overrule: bool = False,
        new_region: bool = False,
    ) -> int:
        """Store a sheet's edits as one batch, and return how many were new. Conflicts need `overrule`."""
        from pylex.reading.text import Source
        from pylex.thesaurus import review

        with self._writing() as db:
            checker = Checker(db, judge, new_region=new_region)
            return review.store(db, Source.of(path, encoding), checker, overrule=overrule)

    def export(
        self,
        kind: str,
        path: PathLike,
        *,
        region: str | Iterable[str] = (),
        status: str | Iterable[str] = (),
        min_confidence: float = 0,
        script: str = "simplified",
    ) -> None:
        """Write the thesaurus for another tool. Original words pass the region and confidence filters."""
        from pylex.output.exports import Export

        for name, value, allowed in [
            ("kind", kind, EXPORTS),
            ("script", script, SCRIPTS),
            *(("status", s, STATUSES) for s in _listed(status)),
        ]:
            _check(name, value, allowed)
        if not 0 <= min_confidence <= 1:
            raise PylexError("the least confidence must be from 0 to 1.")
        with self._reading() as db:
            lookup.require_built(db)
            regions = [known_region(db, code) for code in _listed(region)]
            export = Export.of(
                db, regions, _listed(status), min_confidence, is_traditional=script == "traditional"
            )
            getattr(export, kind)(Path(path))

    def _reading(self) -> AbstractContextManager[Database]:
        return files.reading(self.path, memory_limit=self._memory_limit)

    def _writing(self, *, create: bool = False) -> AbstractContextManager[Database]:
        return files.writing(self.path, create=create, memory_limit=self._memory_limit)


def _listed(value: Any) -> list[Any]:
    return [] if value is None else [value] if isinstance(value, str | Path) else list(value)


def _check(name: str, value: str, allowed: list[str]) -> None:
    if value not in allowed:
        raise PylexError(f"{name} must be one of {', '.join(allowed)}, not {value!r}.")
