"""What another region says instead: a word used alike and built alike, that is at home over there."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices, network
from pylex.parallel import thread_map
from pylex.vectors.contexts import Contexts
from pylex.vectors.space import Space

SHOWN = 5
MIN_USES = 10
MOST_WORDS = 20_000  # on either side of a pair of regions, the most frequent first
MARKED = 3.0  # the word's least rate here, as a multiple of its rate there
SIGNIFICANT = 15.13  # G-squared for that difference: p < 0.0001
AT_HOME = 0.15  # the equivalent's least rate there, as a multiple of its rate here

# What each kind of evidence adds to the log odds of a pair.
_CONTEXTS, _RARE_CONTEXTS, _CHARACTERS, _SYNONYMS = 10.0, 25.0, 5.0, 1.5
_COMPLEMENT, _FREQUENCY_GAP, _NAME_GAP = 0.35, 0.1, 1.0
_NO_EQUIVALENT = 8.5
_BLOCK = 192


@dataclass(frozen=True)
class _Side:
    """Words of one region. A pair's evidence is the dot product of its two rows."""

    words: pl.DataFrame
    dense: np.ndarray
    marks: sparse.csr_array


def find(
    contexts: Contexts, contrasts: pl.DataFrame, space: Space, entries: pl.DataFrame
) -> Iterator[pl.DataFrame]:
    """Rows of `word_pairs`, for each ordered pair of regions. `contrasts` are `regional/contrasts`."""
    is_usable = (pl.col("frequency") >= MIN_USES) & pl.col("word").str.contains(r"^\D+$")
    rows = contexts.rows.with_row_index("source").filter(is_usable).with_row_index("row")
    if rows.is_empty() or contrasts.is_empty():
        return
    dense, marks = _describe(rows, contexts, space, entries)
    rate = pl.col("hits") / pl.col("size")
    sides = (
        contrasts.join(rows, on=["region", "word_id"])
        .with_columns(
            rate=(1e5 * rate).log(), ratio=rate * pl.col("other_size") / (pl.col("other_hits") + 0.5)
        )
        .sort(-pl.col("hits"), "word")
        .partition_by("region", "other_region", as_dict=True)
    )

    def side(pair: tuple[str, ...], is_wanted: pl.Expr) -> _Side:
        words = sides[pair].filter(is_wanted).head(MOST_WORDS)
        vectors = dense[words["row"].to_numpy()]
        # Take out what all of a region's words have in common, which is its style and its topics.
        centred = matrices.unit_rows(vectors - vectors.sum(axis=0) / (len(vectors) + 20))
        return _Side(words, centred * np.float32(_CONTEXTS**0.5), marks[words["row"].to_numpy()])

    ratio = pl.col("ratio")
    for pair in sorted(sides):
        if pair[::-1] in sides:
            ours, theirs = (
                side(pair, (ratio > MARKED) & (pl.col("log_likelihood") > SIGNIFICANT)),
                side(pair[::-1], ratio > AT_HOME),
            )
            if len(ours.words) and len(theirs.words):
                yield _ranked(ours, theirs)


def _describe(
    rows: pl.DataFrame, contexts: Contexts, space: Space, entries: pl.DataFrame
) -> tuple[np.ndarray, sparse.csr_array]:
    """Dense context vectors, and sparse marks: rare contexts, characters and synonym groups."""
    source, words = rows["source"].to_numpy(), rows["word"].to_list()
    vectors = space.vectors((contexts.counts[0][source], contexts.counts[1][source]))
    filed = rows.join(entries.filter(pl.col("code").str.ends_with("=")), on="word")
    groups = matrices.count(
        filed["row"].to_numpy(), filed["code"].rank("dense").to_numpy(), (len(rows), len(filed) + 1)
    )
    parts = [
        (_RARE_CONTEXTS, matrices.keep(vectors.position, space.position.is_rare[vectors.position.indices])),
        (_CHARACTERS, matrices.unit_sparse_rows(matrices.indicator(words, {}))),
        (_SYNONYMS, groups),
    ]
    return vectors.dense, sparse.hstack(
        [part * np.float32(weight**0.5) for weight, part in parts], format="csr"
    )


def _ranked(ours: _Side, theirs: _Side) -> pl.DataFrame:
    marks = theirs.marks.T.tocsr()
    rate, other_rate = (side.words["rate"].to_numpy() for side in (ours, theirs))
    name, other_name = ((side.words["tag"] == "name").to_numpy() * 2.0 - 1 for side in (ours, theirs))
    appeal = _COMPLEMENT * np.log(theirs.words["ratio"].to_numpy()).clip(-1, 3)
    # The squared gap in frequency and the mismatch of name and word, written as products to spare passes.
    left = [rate, name, np.ones(len(rate)), -_FREQUENCY_GAP * rate**2 - _NAME_GAP / 2]
    right = [
        2 * _FREQUENCY_GAP * other_rate,
        _NAME_GAP / 2 * other_name,
        appeal - _FREQUENCY_GAP * other_rate**2,
        np.ones(len(other_rate)),
    ]
    own, other = (
        np.hstack([side.dense, np.column_stack(more)], dtype=np.float32)
        for side, more in ((ours, left), (theirs, right))
    )
    itself = matrices.positions(ours.words["word"], theirs.words["word"].to_list())

    def best(start: int) -> tuple[np.ndarray, np.ndarray]:
        block = slice(start, start + _BLOCK)
        scores = own[block] @ other.T
        scores += matrices.dense_product(ours.marks[block], marks)
        scores[itself[block] >= 0, itself[block][itself[block] >= 0]] = -99
        columns = matrices.top(scores, 20)
        # One more outcome stands for "no equivalent", so that the best of a poor lot does not score highly.
        chosen = np.pad(
            np.take_along_axis(scores, columns, 1), ((0, 0), (0, 1)), constant_values=_NO_EQUIVALENT
        )
        return columns[:, :SHOWN], network.softmax(chosen)[:, :-1][:, :SHOWN]

    columns, shares = map(np.vstack, zip(*thread_map(best, range(0, len(own), _BLOCK)), strict=True))
    row, rank = np.nonzero(shares > 1e-5)
    found = {
        "other_word": theirs.words["word"].gather(columns[row, rank]),
        "rank": rank + 1,
        "score": shares[row, rank].astype(np.float64),
    }
    return ours.words.select("region", "word", "other_region")[row].hstack(pl.DataFrame(found))
