"""What each stage of the build depends on. It imports little, so that an idle build is quick."""

import json
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pylex.database.connection import Database
from pylex.database.stages import Ledger, digest
from pylex.parallel import computing

if TYPE_CHECKING:
    from pylex.build.work import Work

METHODS_VERSION = 1  # raise it when a change of method should rebuild existing lexicons
GROWTH = 0.05  # fitted models are kept until the text has grown by more than this
SMALL = 2_000_000  # characters; below this, refitting is quick and always done
FEW_DECISIONS = 50  # more than these at once, and every word is placed again


class Plan:
    def __init__(self, db: Database, ledger: Ledger, scheduler: str | None = None) -> None:
        self._db, self._ledger, self._scheduler = db, ledger, scheduler
        self.corpora = db.rows("corpus/shards")
        self._lists = {
            name: db.column("select word from listed_words where list = ? order by word", name)
            for name in ("words", "stop")
        }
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

    def count(self) -> None:
        """The stages up to the stored frequencies and co-occurrences."""
        self._discover(is_needed=any(corpus["needs_dictionary"] for corpus in self.corpora))
        dictionary = self._ledger.last("dictionary")
        for corpus in self.corpora:
            # Text that came segmented and tagged owes nothing to discovery.
            inputs = digest(METHODS_VERSION, dictionary if corpus["needs_dictionary"] else None)
            self._ledger.step(
                f"tokens {corpus['corpus_id']}",
                inputs,
                partial(self._do, "analyse", corpus),
                f"tokens of {corpus['name']}",
            )
        self._step("frequencies", self.text)

    def run(self) -> None:
        self._discover(is_needed=True)
        self.count()
        self._step("regional words", self.listing)
        self._step("frames", self.text)
        for stage in ("ranker", "comparisons", "verb classes"):
            self._step(stage, self.fit)
        self._step("cosine placements", self.listing)
        self._place()
        self._step("evaluation", self.scores)

    def _discover(self, is_needed: bool) -> None:
        if is_needed and "discovery" not in self._ledger.stale:
            self._ledger.step("discovery", json.dumps(self._basis), partial(self._do, "discover"))

    def _step(self, stage: str, inputs: str) -> None:
        self._ledger.step(stage, inputs, partial(self._do, stage.replace(" ", "_")))

    def _place(self) -> None:
        accepted = [[row["word"], row["head"]] for row in self._db.rows("placing/accepted")]
        listing, before = json.loads(self._ledger.last("placements") or "[null, []]")
        changed = sorted({word for word, _ in set(map(tuple, accepted)) ^ set(map(tuple, before))})
        is_few = listing == self.listing and len(changed) <= FEW_DECISIONS
        self._ledger.step(
            "placements",
            json.dumps([self.listing, accepted]),
            partial(self._do, "placements", changed if is_few else None),
        )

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

    def _do(self, method: str, *arguments: object) -> None:
        with computing():
            getattr(self._work, method)(*arguments)

    @cached_property
    def _work(self) -> "Work":
        from pylex.build.work import Work

        return Work(self._db, self._ledger, self.corpora, self._scheduler)
