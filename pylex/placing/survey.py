"""One reading of every attested word's contexts, shared by the stages that fit models to them."""

from functools import cached_property

import numpy as np
import polars as pl

from pylex.corpus import usage
from pylex.database import models
from pylex.database.connection import Database, Row
from pylex.learning import matrices
from pylex.placing import differences, equivalents, fitting
from pylex.placing.contexts import Contexts
from pylex.placing.reference import Heads, Reference
from pylex.placing.vectors import RANK, Columns, Space, Vectors

_SHORT = 32  # dimensions of each view in `word_vectors`


class Survey:
    def __init__(self, db: Database, corpora: list[Row]) -> None:
        self._db, self._corpora = db, corpora
        rows = db.frame("placing/attested_words")
        self.vocabulary = db.frame("placing/context_words")
        self._columns = Columns.of(self.vocabulary)
        self._uses = usage.sample(db, corpora, rows, usage.affordable_cap(rows["frequency"].to_numpy()))
        self._contexts = Contexts.of(rows, self._uses, self._columns)
        self.words = rows["word"].unique().sort().to_list()
        counts, self._totals = self._contexts.pooled(self.words)
        self._space = Space.fit(self._columns, counts)
        self._vectors = self._space.vectors(counts)

    @cached_property
    def entries(self) -> pl.DataFrame:
        return self._db.frame("placing/thesaurus")

    def vectors(self, words: list[str]) -> Vectors:
        return self._vectors.or_blank(matrices.positions(words, self.words))

    def store_ranker(self) -> None:
        model, ablation = fitting.fit(self.entries, self._space, self.words, self._vectors, self._totals)
        models.save(self._db, "hybrid", model)
        rows = [
            ("ablation", f"without {family}", "top-1", value, len(model.held_out))
            for family, value in ablation.items()
        ]
        self._db.replace(
            "results",
            pl.DataFrame(rows, ["experiment", "condition", "measure", "value", "items"], orient="row"),
            experiment="ablation",
        )

    def store_comparisons(self, contrasts: pl.DataFrame) -> None:
        """Similar words, the regions' equivalents, and the words that they use differently."""
        db = self._db
        short = matrices.unit_rows(self._vectors.dense[:, np.r_[:_SHORT, RANK : RANK + _SHORT]])
        rows = pl.DataFrame(
            {"word": pl.Series(self.words, dtype=pl.String), "vector": (127 * short).round().astype(np.int8)}
        )
        db.replace("word_vectors", rows.filter((self._totals >= fitting.MIN_USES) & short.any(axis=1)))

        db.delete("word_pairs")
        for pairs in equivalents.find(self._contexts, contrasts, self._space, self.entries):
            db.insert("word_pairs", pairs)

        db.delete("word_differences")
        found = differences.measure(
            self._contexts.rows, self._uses, self._corpora, self._columns, self._space
        )
        if len(found):
            reference = Reference.of(
                self.entries, Heads.of(self.entries), self.words, self._vectors, self._space.position.is_rare
            )
            db.insert(
                "word_differences",
                differences.explain(
                    found, self._contexts, self._space, reference.without(found["word"].to_list())
                ),
            )
