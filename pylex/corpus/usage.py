"""Samples of words' uses, each with the five tokens on either side."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from pylex.corpus.analysis import WINDOW
from pylex.database.connection import Database, Row
from pylex.learning import matrices
from pylex.parallel import thread_map

OFFSETS = np.array([offset for offset in range(-WINDOW, WINDOW + 1) if offset])
USES_PER_WORD = 150  # in each region
MOST_USES = 4_500_000  # in all; beyond this the cap for each word is lowered
PASSAGE = 2000  # tokens
_CHUNK = 2_000_000  # positions read at once


@dataclass(frozen=True)
class Uses:
    row: np.ndarray  # (uses,) which of the requested words
    corpus: np.ndarray  # (uses,) index into the list of corpora
    passage: np.ndarray  # (uses,) the stretch of its corpus
    around: np.ndarray  # (OFFSETS, uses) the neighbours' word ids; -1 outside the sentence

    def where(self, is_kept: np.ndarray) -> "Uses":
        at = np.flatnonzero(is_kept)
        return Uses(self.row[at], self.corpus[at], self.passage[at], self.around.take(at, axis=1))


def sample(
    db: Database,
    corpora: list[Row],
    words: pl.DataFrame,
    cap: int = USES_PER_WORD,
    runs: pl.DataFrame | None = None,
) -> Uses:
    """Uses of `words`, a table of `region`, `word_id` and `frequency`, at most about `cap` of each.

    A use is chosen by its position in its corpus, so the sample does not depend on other corpora's order.
    `runs` has a `word_id` beyond the vocabulary for each `first_id` and `second_id` to be read as one word.
    """
    size = max(db.value("select count(*) from words"), words["word_id"].to_numpy().max(initial=0) + 1)
    rows_of = {}
    for (region,), wanted in words.with_row_index().group_by("region"):
        rows_of[region] = np.full(size, -1, np.int32)
        rows_of[region][wanted["word_id"].to_numpy()] = wanted["index"].to_numpy()
    share = np.append(cap / words["frequency"].to_numpy(), 0).astype(np.float32)

    def read(chunk: tuple[int, int, np.ndarray, np.ndarray]) -> tuple[np.ndarray, ...]:
        corpus, first, position, word_id = chunk
        local = position.astype(np.int64) - (first - WINDOW)
        wanted, width = (word_id, 1) if runs is None else (_run_ids(runs, local, word_id), 2)
        row = rows_of[corpora[corpus]["region"]][wanted]
        is_inside = (position >= first) & (position < first + _CHUNK)
        at = np.flatnonzero((matrices.scatter(position) < share[row]) & is_inside)
        text = np.full(_CHUNK + 2 * WINDOW, -1, np.int32)
        text[local] = word_id
        around = text.take((OFFSETS + (width - 1) * (OFFSETS > 0))[:, None] + local[at], mode="clip")
        return row[at], np.full(len(at), corpus, np.int32), (position[at] // PASSAGE).astype(np.int32), around

    nothing = (*np.zeros((3, 0), np.int32), np.zeros((len(OFFSETS), 0), np.int32))
    parts = [nothing, *thread_map(read, _chunks(db, corpora, set(rows_of)))]
    return Uses(*(np.concatenate(column, axis=-1) for column in zip(*parts, strict=True)))


def affordable_cap(frequencies: np.ndarray, cap: int = USES_PER_WORD) -> int:
    while cap > 20 and np.minimum(frequencies, cap).sum() > MOST_USES:
        cap = cap * 4 // 5
    return cap


def _run_ids(runs: pl.DataFrame, local: np.ndarray, word_id: np.ndarray) -> np.ndarray:
    """The tokens' ids, with a run's id in the place of its first token."""
    at = np.flatnonzero(np.isin(word_id[:-1], runs["first_id"].to_numpy()) & (np.diff(local) == 1))
    pairs = pl.DataFrame({"at": at, "first_id": word_id[at], "second_id": word_id[at + 1]})
    found = pairs.join(runs, on=["first_id", "second_id"])
    marked = word_id.copy()
    marked[found["at"].to_numpy()] = found["word_id"].to_numpy()
    return marked


def _chunks(
    db: Database, corpora: list[Row], regions: set[str]
) -> Iterator[tuple[int, int, np.ndarray, np.ndarray]]:
    for number, corpus in enumerate(corpora):
        if corpus["region"] in regions:
            last = db.value("select max(position) from tokens where corpus_id = ?", corpus["corpus_id"])
            for first in range(0, (last or 0) + 1, _CHUNK):
                low, high = max(first - WINDOW, 0), first + _CHUNK + WINDOW
                tokens = db.arrow("words/stretch", corpus_id=corpus["corpus_id"], low=low, high=high)
                yield number, first, tokens["position"].to_numpy(), tokens["word_id"].to_numpy()
