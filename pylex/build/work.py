"""What each stage of the build does. `plan` decides which of them run."""

from functools import cached_property

import polars as pl

from pylex import parallel, script
from pylex.corpus import counting
from pylex.corpus.analysis import Dictionary
from pylex.database.connection import Database, Row
from pylex.database.stages import Ledger, digest
from pylex.discovery import regional
from pylex.discovery import stage as discovery
from pylex.evaluation import gold, placement, treebanks, verb_classes
from pylex.placing import stage as placing
from pylex.placing.survey import Survey
from pylex.resources import table
from pylex.verbs import frames
from pylex.verbs import stage as verbs


class Work:
    def __init__(self, db: Database, ledger: Ledger, corpora: list[Row], scheduler: str | None) -> None:
        self._db, self._ledger, self._corpora, self._scheduler = db, ledger, corpora, scheduler

    def discover(self) -> None:
        discovery.discover(self._db, self._corpora)
        self._ledger.record("dictionary", digest(vars(self._dictionary)))

    def analyse(self, corpus: Row) -> None:
        dictionary = self._dictionary if corpus["needs_dictionary"] else Dictionary()
        with parallel.mapper(self._scheduler) as mapper:
            counting.analyse_corpus(self._db, corpus, dictionary, self._vocabulary, mapper)

    def frequencies(self) -> None:
        self._db.replace("tags", pl.DataFrame(table("tags")).with_row_index("tag_id"))
        self._db.replace(
            "script_folds", pl.DataFrame([script.character_folds()], ["written", "folded"], orient="row")
        )
        self._db.rebuild("words/region_words")

    def regional_words(self) -> None:
        regional.list_regional_words(self._db, self._contrasts)

    def frames(self) -> None:
        frames.build(self._db)

    def ranker(self) -> None:
        self._survey.store_ranker()

    def comparisons(self) -> None:
        self._survey.store_comparisons(self._contrasts)

    def verb_classes(self) -> None:
        verbs.fit(self._db, self._survey, unseen=gold.built_in("gold_verbs")["verb"].to_list())
        del self._survey  # the largest thing in memory, and no later stage needs it

    def cosine_placements(self) -> None:
        placing.place_by_cosine(self._db)

    def placements(self, changed: list[str] | None) -> None:
        placing.place(self._db, changed)

    def evaluation(self) -> None:
        self._db.value("delete from results where experiment != 'ablation'")
        for experiments in (placement, verb_classes, treebanks):
            experiments.run(self._db)

    @cached_property
    def _dictionary(self) -> Dictionary:
        return discovery.dictionary(self._db)

    @cached_property
    def _vocabulary(self) -> counting.Vocabulary:
        return counting.Vocabulary(self._db)

    @cached_property
    def _contrasts(self) -> pl.DataFrame:
        return self._db.frame("regional/contrasts")

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self._db, self._corpora)
