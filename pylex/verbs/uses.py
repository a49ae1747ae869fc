"""A sample of verbs' uses, each described by its frame, its arguments and the words around it."""

import numpy as np
import polars as pl

from pylex.corpus.usage import affordable_cap
from pylex.database.connection import Database
from pylex.learning import matrices

_SAMPLED = 400  # uses of each verb
_NEIGHBOURS = {"second_before": -2, "before": -1, "after": 1, "second_after": 2}
_REACH = max(_NEIGHBOURS.values())
_BATCH = 1_000_000  # tokens


def sample(db: Database, verbs: list[str]) -> pl.DataFrame:
    """The rows of `verbs/located_uses` in the order of `verbs`, with their neighbours. No word is -1."""
    frequent = db.frame("verbs/frequent_verbs", least=1)
    # The cap is that of the whole lexicon, so that a verb has the same sample in every run.
    cap = affordable_cap(frequent["uses"].to_numpy(), _SAMPLED)
    wanted = frequent.with_columns(row=matrices.positions(frequent["verb"], verbs)).filter(pl.col("row") >= 0)
    uses = db.frame("verbs/located_uses", wanted=wanted, cap=cap)
    uses = uses.sort("row", "draw", "frame", "position").drop("draw")
    corpus, position = uses["corpus_id"].to_numpy(), uses["position"].to_numpy().astype(np.int64)
    around = np.empty((len(_NEIGHBOURS), len(uses)), np.int32)
    for corpus_id in np.unique(corpus):
        at = np.flatnonzero(corpus == corpus_id)
        text = _text(db, int(corpus_id), int(position[at].max()) + _REACH + 1)
        around[:, at] = [text[position[at] + offset] for offset in _NEIGHBOURS.values()]
    return uses.with_columns(**dict(zip(_NEIGHBOURS, around, strict=True)))


def glossed(db: Database) -> set[str]:
    """The verbs that a dictionary glosses."""
    return set(db.frame("verbs/glossed_verbs")["verb"])


def _text(db: Database, corpus_id: int, length: int) -> np.ndarray:
    """The word at each position below `length`. Positions before the start wrap round to a blank margin."""
    text = np.full(length + _REACH, -1, np.int32)
    for batch in db.batches("verbs/running_text", _BATCH, corpus_id=corpus_id):
        position, word = (column.to_numpy() for column in batch.columns)
        text[position[position < length]] = word[position < length]
    return text
