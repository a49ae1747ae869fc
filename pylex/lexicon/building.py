"""Putting text in, and computing things from it."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pylex import parallel
from pylex.database.stages import digest
from pylex.errors import PylexError
from pylex.lexicon.base import Base, PathLike, check, listed
from pylex.output import lookup
from pylex.pipeline import declaration, folder, inputs, running, sources
from pylex.text import codes
from pylex.thesaurus.checks import known_region

if TYPE_CHECKING:
    import polars as pl

    from pylex.reading.corpus_files import CorpusFile

METHODS = ["hybrid", "cosine"]
LEVELS = ["head", "subclass", "group"]
FEATURES = ["rich", "frames"]


@contextmanager
def _corpus_files(
    paths: PathLike | Iterable[PathLike],
    encoding: str | None,
    text_field: str | None,
    input_format: str | None,
    tagset: str | None,
) -> Iterator[tuple[list[CorpusFile], str]]:
    """The files, unpacked for as long as they are needed, and a name for their corpus."""
    from pylex.reading import finding
    from pylex.reading.corpus_files import CorpusFile

    with tempfile.TemporaryDirectory() as scratch:
        found = list(finding.find(listed(paths), Path(scratch), encoding, folder.is_built))
        files = [CorpusFile(file.source, input_format, text_field, file.is_named, tagset) for file in found]
        yield files, found[0].corpus_name if found else ""


class Building(Base):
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
        tagset: str | None = None,
        parser: str | None = None,
        scheduler: str | None = None,
    ) -> str | None:
        """Store and segment files, folders or globs as one corpus. Returns its name, or None if not new."""
        from pylex.corpus import store

        region = codes.region(region)
        with (
            _corpus_files(paths, encoding, text_field, input_format, tagset) as (files, default_name),
            parallel.mapper(scheduler) as mapper,
            self._writing(create=True) as db,
        ):
            return store.add(
                db,
                files,
                mapper,
                region=region,
                domain=codes.domain(domain),
                name=name,
                model=parser,
                default_name=default_name,
            )

    def preview(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        encoding: str | None = None,
        text_field: str | None = None,
        input_format: str | None = None,
        tagset: str | None = None,
    ) -> str:
        """What `add` would make of the files, with their first sentences. The lexicon is not opened."""
        from pylex.reading import report

        with _corpus_files(paths, encoding, text_field, input_format, tagset) as (files, _):
            return report.preview(files)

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
        with self._writing(create=True) as db:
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
            gold_lists.store(db, listed(gold), encoding)
            if domain is not None:
                db.store_setting(
                    "evaluation domain", "" if domain == "all" else lookup.require_domain(db, domain)
                )
            # Newer text and edits count too, which a build alone would let pass.
            db.store_setting("evaluated", digest(inputs.text(db), inputs.edits(db)))
        self.build(out=out)
        with self._reading() as db:
            return db.frame("evaluation/main_scores" if main_only else "output/results")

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

        check("method", method, METHODS)
        check("level", level, LEVELS)
        if top < 1 or not (wanted := identities(listed(words))):
            raise PylexError("give at least one word, and a top of 1 or more.")
        if method == "cosine" and level == "group":
            raise PylexError("only the method hybrid suggests groups.")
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

        check("features", features, FEATURES)
        if not 0 <= seed < 2**63 or (k is not None and k < 1):
            raise PylexError("k must be at least 1, and the seed must not be negative.")
        wanted = None if verbs is None else identities(listed(verbs))
        with self._writing() as db, db.transaction(), parallel.computing():
            lookup.require_built(db)
            return stage.cluster(db, "cluster", wanted, identities(listed(new)), features, k, phi, seed)
