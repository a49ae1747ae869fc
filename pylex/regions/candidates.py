"""The few words of another region that might stand for each word that marks a region."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices
from pylex.parallel import thread_map
from pylex.regions.descriptions import Descriptions
from pylex.regions.style import Meanings

CANDIDATES = 8
MOST_WORDS = 20_000  # on either side of a pair of regions, the most frequent first
MARKED = 2.0  # the word's least rate here, as a multiple of its rate there
SIGNIFICANT = 10.83  # G-squared for that difference: p < 0.001
AT_HOME = 0.15  # the equivalent's least rate there, as a multiple of its rate here

# What each index adds to the likeness of contexts. This only draws up the short list.
_INDEXES = {"characters": 0.4, "gloss openings": 0.3, "gloss terms": 0.3, "synonym line": 0.15}
_MENTION, _COMPLEMENT = 0.3, 0.025
_BLOCK = 256


@dataclass(frozen=True)
class Shortlist:
    """Words of one region, each with as many candidates from another, the likeliest first.

    `row` in the frames is a row of `Meanings`, and `entry` one of `Descriptions`.
    """

    ours: pl.DataFrame
    theirs: pl.DataFrame
    chosen: np.ndarray  # (ours, candidates) rows of `theirs`
    likeness: np.ndarray  # (ours, candidates); far below 0 where the candidate is the word itself


def shortlists(meanings: Meanings, described: Descriptions, contrasts: pl.DataFrame) -> Iterator[Shortlist]:
    """One for each ordered pair of regions. `contrasts` are `regional/contrasts`."""
    rows = meanings.rows.with_row_index("row").with_columns(
        entry=matrices.positions(meanings.rows["word"], described.words)
    )
    elsewhere = rows.select("word_id", other_region="region", row_elsewhere="row")
    rate, ratio = pl.col("hits") / pl.col("size"), pl.col("ratio")
    sides = (
        contrasts.join(rows.filter(pl.col("word").str.contains(r"^\D+$")), on=["region", "word_id"])
        .join(elsewhere, on=["word_id", "other_region"], how="left")
        .with_columns(rate=1e5 * rate, ratio=rate * pl.col("other_size") / (pl.col("other_hits") + 0.5))
        .sort(-pl.col("hits"), "word")
        .partition_by("region", "other_region", as_dict=True)
    )
    parts = [described.marks[name] * np.float32(weight**0.5) for name, weight in _INDEXES.items()]
    itself = sparse.eye_array(len(described.words), dtype=np.float32, format="csr")
    asking = sparse.hstack([*parts, _MENTION * described.mentions.sign() - 99 * itself], format="csr")
    indexed = sparse.hstack([*parts, itself], format="csr")
    for pair in sorted(sides):
        if pair[::-1] in sides:
            ours = sides[pair].filter(ratio > MARKED, pl.col("log_likelihood") > SIGNIFICANT).head(MOST_WORDS)
            theirs = sides[pair[::-1]].filter(ratio > AT_HOME).head(MOST_WORDS)
            if len(ours) and len(theirs):
                yield _nearest(ours, theirs, meanings.vectors, asking, indexed)


def _nearest(
    ours: pl.DataFrame,
    theirs: pl.DataFrame,
    vectors: np.ndarray,
    asking: sparse.csr_array,
    indexed: sparse.csr_array,
) -> Shortlist:
    marks, index = asking[ours["entry"].to_numpy()], indexed[theirs["entry"].to_numpy()].T.tocsr()
    # As one more dimension, the candidate's being at home costs no pass of its own.
    appeal = _COMPLEMENT * np.log(theirs["ratio"].to_numpy()).clip(-1, 3)
    own, other = (
        np.column_stack([vectors[side["row"].to_numpy()], last.astype(np.float32)])
        for side, last in ((ours, np.ones(len(ours))), (theirs, appeal))
    )

    def best(start: int) -> tuple[np.ndarray, np.ndarray]:
        scores = own[start : start + _BLOCK] @ other.T
        found = marks[start : start + _BLOCK] @ index
        scores[matrices.row_of(found), found.indices] += found.data
        columns = matrices.top(scores, CANDIDATES)
        return columns, np.take_along_axis(scores, columns, 1)

    return Shortlist(
        ours, theirs, *map(np.vstack, zip(*thread_map(best, range(0, len(own), _BLOCK)), strict=True))
    )
