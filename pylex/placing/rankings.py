"""From a matrix of scores to ranked rows."""

import numpy as np
import polars as pl

from pylex.learning import matrices

# For each level, its categories' codes and their scores, (words, categories). A score of 0 is no evidence.
Scores = dict[str, tuple[list[str], np.ndarray]]


def best(asked: pl.DataFrame, scores: Scores, n: int) -> pl.DataFrame:
    """The columns of `asked`, with `level`, `rank`, `code` and `score` for each level's n best categories."""
    frames = []
    for level, (codes, values) in scores.items():
        columns = matrices.top(values, n)
        found = np.take_along_axis(values, columns, 1)
        row, rank = np.nonzero(found > 0)
        frames.append(
            asked[row].with_columns(
                level=pl.lit(level),
                rank=pl.Series(rank + 1),
                code=pl.Series(codes, dtype=pl.String).gather(columns[row, rank]),
                score=pl.Series(found[row, rank].astype(np.float64)),
            )
        )
    return pl.concat(frames)
