"""The frame lexicon: counts, and the binomial filter that drops what noise explains."""

import polars as pl
import pyarrow as pa
from scipy import special

from pylex.database.connection import Database
from pylex.resources import table


def build(db: Database) -> None:
    db.replace("alternations", pl.DataFrame(table("alternations")))
    db.rebuild("verbs/frame_counts")
    db.replace("frame_tests", filtered(db, db.frame("verbs/observed_frames")))


def filtered(db: Database, observed: pl.DataFrame) -> pl.DataFrame:
    """Rows of `frame_tests` for counts with the columns `verb`, `frame`, `frequency` and `clarity`."""
    with db.function(binomial_tail, ["bigint", "bigint", "double"], "double"):
        return db.frame("verbs/frame_tests", observed=observed)


def binomial_tail(hits: pa.ChunkedArray, trials: pa.ChunkedArray, rate: pa.ChunkedArray) -> pa.Array:
    """The probability of at least `hits` successes."""
    return pa.array(special.bdtrc(hits.to_numpy() - 1, trials.to_numpy(), rate.to_numpy()))
