"""What each stage of the build does. `plan` decides which of them run."""

from functools import cached_property, partial

import polars as pl

from pylex import parallel
from pylex.corpus import analysis, counting
from pylex.corpus.analysis import Dictionary
from pylex.database.connection import Database, Row
from pylex.database.stages import Ledger, Stage, digest
from pylex.discovery import regional
from pylex.discovery import stage as discovery
from pylex.evaluation import coverage, gold, placement, treebanks, verb_classes
from pylex.placing import stage as placing
from pylex.regions import stage as regions
from pylex.resources import table
from pylex.text import script
from pylex.vectors.attested import Attested
from pylex.verbs import frames
from pylex.verbs import stage as verbs


class Work:
    def __init__(self, db: Database, ledger: Ledger, corpora: list[Row], scheduler: str | None) -> None:
        self._db, self._ledger, self._corpora, self._scheduler = db, ledger, corpora, scheduler
        self._contrasts = parallel.once(partial(db.frame, "regional/contrasts"))
        self._attested = parallel.once(partial(Attested, db, corpora))

    def do(self, stage: Stage) -> None:
        with self._ledger.running(stage):
            getattr(self, stage.name.replace(" ", "_"))(*stage.arguments)

    def discovery(self) -> None:
        discovery.discover(self._db, self._corpora)
        self._ledger.record("dictionary", digest(vars(self._dictionary)))

    def analyse(self, stages: list[Stage], with_verbs: bool) -> None:
        """A stage for each corpus. One stream of shards serves all, so that no core waits between two."""
        corpora = [stage.arguments[0] for stage in stages]
        is_needed = any(corpus["needs_dictionary"] for corpus in corpora)
        analyse = partial(
            analysis.analyse, self._dictionary if is_needed else Dictionary(), with_verbs=with_verbs
        )
        vocabulary = counting.Vocabulary(self._db)
        with parallel.mapper(self._scheduler) as mapper:
            analyses = mapper(analyse, counting.shards(self._db, corpora))
            for stage, corpus in zip(stages, corpora, strict=True):
                with self._ledger.running(stage):
                    counting.store_corpus(self._db, corpus, analyses, vocabulary)

    def frequencies(self) -> None:
        self._db.replace("tags", pl.DataFrame(table("tags")).with_row_index("tag_id"))
        self._db.replace(
            "script_folds", pl.DataFrame([script.character_folds()], ["written", "folded"], orient="row")
        )
        self._db.rebuild("words/region_words")

    def regional_words(self) -> None:
        regional.list_regional_words(self._db, self._contrasts())

    def frames(self) -> None:
        frames.build(self._db)

    def ranker(self) -> None:
        placing.store_ranker(self._db, self._attested())

    def comparisons(self) -> None:
        attested = self._attested()
        regions.store_similar_words(self._db, attested)
        regions.store_equivalents(self._db, attested, self._contrasts())
        regions.store_differences(
            self._db, attested, partial(placing.subclass_by_context, self._db, attested)
        )

    def verb_classes(self) -> None:
        self._db.delete("stages", stage="verb scores")  # its stored runs go with the old classes
        verbs.fit(self._db, self._attested(), unseen=gold.built_in("gold_verbs")["verb"].to_list())

    def cosine_placements(self) -> None:
        placing.place_by_cosine(self._db)

    def placements(self, changed: list[str] | None) -> None:
        del self._attested  # the largest thing in memory, and every stage that needs it is done
        placing.place(self._db, changed)

    def placement_scores(self) -> None:
        placement.run(self._db)

    def verb_scores(self) -> None:
        verb_classes.run(self._db)
        treebanks.run(self._db)

    def coverage(self) -> None:
        coverage.run(self._db)

    @cached_property
    def _dictionary(self) -> Dictionary:
        return discovery.dictionary(self._db)
