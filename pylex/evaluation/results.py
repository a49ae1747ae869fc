"""Rows of the `results` table."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import polars as pl

from pylex.database.connection import Database


class Result(NamedTuple):
    experiment: str
    condition: str
    measure: str
    value: float
    items: int
    low: float | None = None
    high: float | None = None


def store(db: Database, results: Iterable[Result]) -> None:
    schema = dict(
        zip(
            Result._fields,
            [pl.String, pl.String, pl.String, pl.Float64, pl.Int64, pl.Float64, pl.Float64],
            strict=True,
        )
    )
    db.insert("results", pl.DataFrame(list(results), schema, orient="row"))


def over_seeds(experiment: str, condition: str, runs: list[dict[str, float]], items: int) -> list[Result]:
    """Each measure's mean, with one standard deviation on either side if there are several runs."""
    found = []
    for measure in runs[0]:
        values = np.array([run[measure] for run in runs])
        spread = (values.mean() - values.std(), values.mean() + values.std()) if len(runs) > 1 else ()
        found.append(Result(experiment, condition, measure, float(values.mean()), items, *spread))
    return found
