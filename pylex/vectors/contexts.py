"""A word's contexts as one region sees it."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.corpus import usage
from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.parallel import thread_map
from pylex.vectors.space import Columns, Counts

BORROWED = 40  # uses in other regions that may fill out a region's own


@dataclass(frozen=True)
class Contexts:
    """Context counts with a row for each `region` and `word` of `rows`."""

    rows: pl.DataFrame
    counts: Counts
    uses: np.ndarray  # (rows,)

    @classmethod
    def of(cls, rows: pl.DataFrame, uses: usage.Uses, columns: Columns) -> "Contexts":
        return cls(rows, columns.count(uses, uses.row, len(rows)), np.bincount(uses.row, minlength=len(rows)))

    @classmethod
    def read(cls, db: Database, columns: Columns, words: list[str]) -> "Contexts":
        """The contexts of these words. A word that is never one token is looked for as two."""
        corpora = db.rows("corpus/shards")
        rows = db.frame("vectors/word_uses", wanted=_wanted(words))
        found = cls.of(rows, usage.sample(db, corpora, rows), columns)
        missing = sorted(set(words) - set(rows["word"]))
        if not missing or (runs := db.frame("vectors/word_runs", wanted=_wanted(missing))).is_empty():
            return found
        regions = pl.DataFrame(
            {"region": sorted({corpus["region"] for corpus in corpora})}, {"region": pl.String}
        )
        rows = regions.join(runs.select("word", "word_id").unique(), how="cross").sort("word", "region")
        rows = rows.with_columns(frequency=pl.lit(1, pl.Int64))
        joined = cls.of(rows, usage.sample(db, corpora, rows, runs=runs), columns)
        position, window = (
            sparse.vstack(pair, format="csr") for pair in zip(found.counts, joined.counts, strict=True)
        )
        return cls(pl.concat([found.rows, rows]), (position, window), np.append(found.uses, joined.uses))

    def pooled(self, words: list[str]) -> tuple[Counts, np.ndarray]:
        """Counts and numbers of uses over all regions."""
        word = matrices.positions(self.rows["word"], words)
        at = np.flatnonzero(word >= 0)
        return self._mixed(matrices.count(word[at], at, (len(words), len(self.rows))))

    def in_region(self, asked: pl.DataFrame) -> tuple[Counts, np.ndarray]:
        """Counts and numbers of uses for each `region` and `word`: its own, and a few borrowed."""
        ours = self.rows.select("word", source="region", uses=pl.Series(self.uses)).with_row_index("row")
        is_own = pl.col("source") == pl.col("region")
        elsewhere = (pl.col("uses") * ~is_own).sum().over("index")
        # A region with no uses at all borrows everything.
        allowance = (
            pl.when((pl.col("uses") * is_own).sum().over("index") > 0).then(BORROWED).otherwise(elsewhere)
        )
        pairs = asked.select("region", "word").with_row_index().join(ours, on="word").sort("index", "row")
        weight = pairs.select(
            pl.when(is_own).then(1.0).otherwise((allowance / elsewhere.clip(1)).clip(0, 1))
        ).to_series()
        at = (pairs["index"].to_numpy().astype(np.int32), pairs["row"].to_numpy().astype(np.int32))
        return self._mixed(
            sparse.csr_array((weight.to_numpy().astype(np.float32), at), (len(asked), len(self.rows)))
        )

    def _mixed(self, weights: sparse.csr_array) -> tuple[Counts, np.ndarray]:
        position, window = thread_map(lambda counts: weights @ counts, self.counts)
        return (position, window), weights @ self.uses


def _wanted(words: list[str]) -> pl.DataFrame:
    return pl.DataFrame({"word": words}, {"word": pl.String})
