"""Same form, different meaning: shared words whose contexts differ more between regions than within them."""

from collections.abc import Callable, Iterator
from itertools import combinations

import numpy as np
import polars as pl

from pylex.corpus.usage import Uses
from pylex.database.connection import Row
from pylex.learning import matrices
from pylex.vectors.contexts import Contexts
from pylex.vectors.space import Columns, Space, Vectors

Classifier = Callable[[Vectors], pl.Series]  # the subclass that each vector points to

MIN_USES = 20  # in each half of a region's text in one domain
MIN_DIFFERENCE = 0.1
MOST = 200  # words for each pair of regions


def measure(
    rows: pl.DataFrame, uses: Uses, corpora: list[Row], columns: Columns, space: Space
) -> pl.DataFrame:
    """`word`, `region`, `other_region` and `difference`, for the rows of `vectors/attested_words`.

    Each side's uses are split in two by passage. How well the halves of one side agree says how much
    agreement the word's frequency and burstiness allow, and the two sides are measured against that.
    """
    parts = sorted({(corpus["region"], corpus["domain"] or "") for corpus in corpora})
    part = np.array([parts.index((corpus["region"], corpus["domain"] or "")) for corpus in corpora], np.int64)
    is_frequent = (
        (pl.col("frequency") >= 2 * MIN_USES)
        & (pl.col("tag") != "name")
        & (pl.col("word").str.len_chars() > 1)
    )
    is_shared = rows.select(is_frequent & (is_frequent.sum().over("word") > 1)).to_series().to_numpy()
    uses = uses.where(is_shared[uses.row])
    cells, cell = np.unique(uses.row * len(parts) + part[uses.corpus], return_inverse=True)
    half = 2 * cell + (matrices.scatter(uses.passage // 2) < 0.5)
    sizes = np.bincount(half, minlength=2 * len(cells)).reshape(-1, 2).min(axis=1)
    vectors = space.position.apply(columns.by_position(uses, half, 2 * len(cells)))[0].reshape(
        len(cells), 2, -1 if len(cells) else 0
    )
    found = (
        rows[cells // len(parts)].select("word", part=cells % len(parts), size=sizes).with_row_index("cell")
    )
    sides = found.filter(pl.col("size") >= MIN_USES).partition_by("part", as_dict=True)

    frames = []
    for ours, theirs in _comparable([key[0] for key in sorted(sides)], parts):
        both = sides[ours,].join(sides[theirs,], on="word").sort("word")
        if len(both):
            a, b = vectors[both["cell"].to_numpy()], vectors[both["cell_right"].to_numpy()]
            within = np.sqrt(
                np.prod([np.einsum("ij,ij->i", side[:, 0], side[:, 1]).clip(0.05) for side in (a, b)], axis=0)
            )
            distance = 1 - np.einsum("ij,ij->i", a.mean(axis=1), b.mean(axis=1)) / within
            # Take off what all words share, the regions' styles, and a margin for the noise in this one.
            margin = (
                1.5
                / np.sqrt(np.minimum(both["size"], both["size_right"]).to_numpy())
                * np.sqrt((1 - within).clip(0.05))
                / within
            )
            difference = distance - (np.median(distance) if len(both) >= 20 else 0) - margin
            frames.append(
                both.select(
                    "word",
                    region=pl.lit(parts[ours][0]),
                    other_region=pl.lit(parts[theirs][0]),
                    difference=difference.astype(np.float64),
                )
            )
    schema = {"word": pl.String, "region": pl.String, "other_region": pl.String, "difference": pl.Float64}
    return (
        pl.concat([pl.DataFrame(schema=schema), *frames])
        .group_by("word", "region", "other_region")
        .agg(pl.col("difference").mean().clip(0, 1).round(5))
        .filter(pl.col("difference") >= MIN_DIFFERENCE)
        .sort(-pl.col("difference"), "word", "region", "other_region")
        .filter(pl.int_range(pl.len()).over("region", "other_region") < MOST)
    )


def explain(
    differences: pl.DataFrame, contexts: Contexts, space: Space, classify: Classifier
) -> pl.DataFrame:
    """Add each side's own contexts, and the subclass that they point to."""
    index = {key: row for row, key in enumerate(contexts.rows.select("region", "word").iter_rows())}
    sides = []
    for region in ("region", "other_region"):
        rows = np.array([index[key] for key in differences.select(region, "word").iter_rows()], np.int64)
        counts = (contexts.counts[0][rows], contexts.counts[1][rows])
        sides.append((space.telling(counts[1], 30), classify(space.vectors(counts))))

    def apart(ours: list[list[str]], theirs: list[list[str]]) -> pl.Series:
        return pl.Series(
            [[w for w in a if w not in b][:8] for a, b in zip(ours, theirs, strict=True)],
            dtype=pl.List(pl.String),
        )

    (ours, subclass), (theirs, other_subclass) = sides
    return differences.with_columns(
        contexts=apart(ours, theirs),
        other_contexts=apart(theirs, ours),
        subclass=subclass,
        other_subclass=other_subclass,
    )


def _comparable(present: list[int], parts: list[tuple[str, str]]) -> Iterator[tuple[int, int]]:
    """Pairs of parts from two regions: of one domain where the regions have one in common, else all."""
    for ours, theirs in combinations(present, 2):
        (region, domain), (other_region, other_domain) = parts[ours], parts[theirs]
        common = {d for r, d in parts if r == region} & {d for r, d in parts if r == other_region}
        if region != other_region and (domain == other_domain or not common):
            yield ours, theirs
