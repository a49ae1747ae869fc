"""From a matrix of scores to ranked rows."""

import numpy as np
import polars as pl

from pylex.learning import matrices

# For each level, its categories' codes and their scores, (words, categories). A score of 0 is no evidence.
Scores = dict[str, tuple[list[str], np.ndarray]]


_FILED_SHARE = 0.9  # of the probability, for the heads that a dictionary gives a word


def with_filed_first(scores: Scores, words: pl.Series, filed: pl.DataFrame) -> Scores:
    """Most of a word's probability goes to the `head`s that `filed` has for it."""
    found = {}
    for level, (codes, values) in scores.items():
        width = len(codes[0])
        rows, columns = (
            matrices.positions(filed["word"], words),
            matrices.positions(filed["head"].str.head(width), codes),
        )
        given = matrices.count(rows[columns >= 0], columns[columns >= 0], values.shape).toarray()
        given /= np.maximum(given.sum(axis=1, keepdims=True), 1)
        share = given.any(axis=1, keepdims=True) * np.where(
            values.any(axis=1, keepdims=True), _FILED_SHARE, 1
        )
        found[level] = codes, share * given + (1 - share) * values
    return found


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


def suggested(asked: pl.DataFrame, groups: list[list[tuple[str, float]]]) -> pl.DataFrame:
    """The same columns for each word's suggested groups, as the level `group`."""
    rows = pl.DataFrame(
        [
            (row, "group", rank, *found)
            for row, best in enumerate(groups)
            for rank, found in enumerate(best, 1)
        ],
        {"row": pl.Int64, "level": pl.String, "rank": pl.Int64, "code": pl.String, "score": pl.Float64},
        orient="row",
    )
    return asked[rows["row"]].hstack(rows.drop("row"))
