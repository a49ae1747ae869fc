"""What each stage of the build depends on. It imports little, so that an idle build is quick."""

import json
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pylex.database.connection import Database, Row
from pylex.database.stages import Ledger, Stage, digest
from pylex.parallel import computing, when_ready

if TYPE_CHECKING:
    from pylex.pipeline.work import Work

METHODS_VERSION = 1  # raise it when a change of method should rebuild existing lexicons
GROWTH = 0.05  # fitted models are kept until the text has grown by more than this
SMALL = 2_000_000  # characters; below this, refitting is quick and always done
LARGE = 50_000_000  # characters; above this, stages run one at a time, to save memory
FEW_DECISIONS = 50  # more than these at once, and every word is placed again
# The stages that each waits for, among those that follow the counts.
AFTER = {
    "cosine placements": ["regional words"],
    "verb classes": ["frames"],
    "placements": ["regional words", "ranker", "comparisons", "verb classes"],
    "placement scores": ["ranker"],
    "verb scores": ["frames", "verb classes"],
    "coverage": ["placements", "placement scores"],
}


class Plan:
    def __init__(self, db: Database, ledger: Ledger, scheduler: str | None = None) -> None:
        self._db, self._ledger, self._scheduler = db, ledger, scheduler
        self.corpora = db.rows("corpus/shards")
        self._lists = {
            name: db.column("select word from listed_words where list = ? order by word", name)
            for name in ("words", "stop")
        }
        # Each stage uses all cores where it can, and a second stage fills its gaps.
        self._lanes = 1 if sum(corpus["characters"] for corpus in self.corpora) > LARGE else 2
        self._basis = self._choose_basis()
        self.fit = digest(self._basis)
        self.text = digest(
            self.fit, db.column("select (corpus_id, digest, added_at)::varchar from corpora order by 1")
        )
        self.listing = digest(self.text, self._lists["stop"])
        self.decisions = digest(db.column("select decisions::varchar from decisions order by decision_id"))
        self.scores = digest(
            self.fit,
            self._lists["stop"],
            db.column(
                "select settings::varchar from settings where name != ? order by name", "thesaurus name"
            ),
        )
        self.everything = digest(self.listing, self.scores, self.decisions)

    @property
    def is_fit_older(self) -> bool:
        """Whether there is text that the fitted models have not seen."""
        return len(self._basis["corpora"]) < len(self.corpora)

    def count(self, *, with_verbs: bool = False) -> None:
        """The stages up to the stored frequencies and co-occurrences."""
        if with_verbs or any(corpus["needs_dictionary"] for corpus in self.corpora):
            self._do([Stage("discovery", json.dumps(self._basis))])
        if stages := self._ledger.due(self._tokens(corpus, with_verbs) for corpus in self.corpora):
            with computing():
                self._work.analyse(stages, with_verbs)
        self._do([Stage("frequencies", self.text)])

    def run(self) -> None:
        self.count(with_verbs=True)
        self._do(
            [
                Stage("regional words", self.listing),
                Stage("cosine placements", self.listing),
                Stage("frames", self.text),
                Stage("ranker", self.fit),
                Stage("comparisons", self.fit),
                Stage("verb classes", self.fit),
                self._placements(),
                Stage("placement scores", self.scores),
                Stage("verb scores", self.scores),
                Stage("coverage", self.scores),
            ]
        )

    def _tokens(self, corpus: Row, with_verbs: bool) -> Stage:
        name = f"tokens {corpus['corpus_id']}"
        # Text that came segmented and tagged owes nothing to discovery.
        inputs = digest(METHODS_VERSION, corpus["needs_dictionary"] and self._ledger.last("dictionary"))
        if not with_verbs and self._ledger.last(name) != inputs:
            inputs += " without verbs"
        return Stage(name, inputs, f"tokens of {corpus['name']}", (corpus,))

    def _placements(self) -> Stage:
        accepted = [[row["word"], row["head"]] for row in self._db.rows("placing/accepted")]
        listing, before = json.loads(self._ledger.last("placements") or "[null, []]")
        changed = sorted({word for word, _ in set(map(tuple, accepted)) ^ set(map(tuple, before))})
        is_few = listing == self.listing and len(changed) <= FEW_DECISIONS
        return Stage("placements", json.dumps([self.listing, accepted]), None, (changed if is_few else None,))

    def _choose_basis(self) -> dict:
        """What the models are fitted to: the text of the last fit, if only a little has been added since."""
        now: dict[str, list] = {
            "settings": [METHODS_VERSION, self._db.setting("thesaurus"), digest(self._lists["words"])],
            "parts": sorted({f"{corpus['region']} {corpus['domain']}" for corpus in self.corpora}),
            "corpora": [
                [corpus["region"], corpus["domain"], corpus["digest"], corpus["characters"]]
                for corpus in self.corpora
            ],
        }
        last = json.loads(self._ledger.last("discovery") or "null")
        if not last or (last["settings"], last["parts"]) != (now["settings"], now["parts"]):
            return now
        size, new_size = (sum(corpus[-1] for corpus in basis["corpora"]) for basis in (last, now))
        is_within = all(corpus in now["corpora"] for corpus in last["corpora"])
        return last if is_within and size >= SMALL and new_size <= size * (1 + GROWTH) else now

    def _do(self, stages: list[Stage]) -> None:
        if stages := self._ledger.due(stages):
            jobs = {stage.name: partial(self._work.do, stage) for stage in stages}
            with computing():
                when_ready(jobs, AFTER, self._lanes, self._db.stop)

    @cached_property
    def _work(self) -> "Work":
        from pylex.pipeline.work import Work

        return Work(self._db, self._ledger, self.corpora, self._scheduler)
