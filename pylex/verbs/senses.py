"""The senses of a verb: for each of its classes, the uses that the class explains."""

import numpy as np
import polars as pl

from pylex.database.connection import Database
from pylex.verbs import fuzzy
from pylex.verbs.memberships import Explanation

_MINOR_SHARE, _MINOR_USES = 0.03, 5  # a class below the threshold of membership is a sense if it has both
# A use's filler is the first of these that it has. An object says most about the sense.
_FILLERS = {"object": 1.0, "complement": 0.5, "oblique": 0.5, "subject": 0.3}


def store(db: Database, verbs: list[str], uses: pl.DataFrame, found: Explanation) -> None:
    """Fill `senses` and `sense_counts`, from the rows of `uses.sample` and their explanation."""
    counts = np.zeros(found.shares.shape, np.int32)
    np.add.at(counts, (uses["row"].to_numpy(), found.cluster), 1)
    is_sense = found.shares >= np.minimum(fuzzy.THRESHOLD, found.shares.max(axis=1, keepdims=True))
    row, cluster = np.nonzero(is_sense | (found.shares >= _MINOR_SHARE) & (counts >= _MINOR_USES))
    verb_rows = pl.DataFrame({"verb": verbs}).with_row_index("row")
    wanted = verb_rows[row].with_columns(cluster=cluster + 1, share=found.shares[row, cluster])
    explained = uses.with_columns(cluster=found.cluster + 1, clarity=found.clarity).select(
        *("row", "cluster", "clarity", "corpus_id", "sentence_id", "frame"),
        filler=pl.coalesce(pl.when(pl.col(slot) >= 0).then(slot) for slot in _FILLERS),
        weight=pl.col("clarity")
        * pl.coalesce(*(pl.when(pl.col(slot) >= 0).then(weight) for slot, weight in _FILLERS.items()), 0.01),
    )
    db.rebuild("verbs/senses", explained=explained, wanted=wanted)
    db.rebuild("verbs/sense_counts", explained=explained, verb_rows=verb_rows)
