"""A row for each entry."""

from pathlib import Path

import polars as pl

from pylex.database.atomic import replacing
from pylex.output.exports.selection import Selection


def table(selection: Selection) -> pl.DataFrame:
    columns = ["word", "spelling", "code", "head", "head_name", "region", "status", "confidence", "source"]
    return selection.entries.filter("is_asked_for").select(*columns, "is_model_labelled")


def write(selection: Selection, path: Path) -> None:
    with replacing(path) as draft:
        table(selection).write_parquet(draft)
