"""The table of entries as text that a spreadsheet takes for no formula."""

from pathlib import Path

import polars as pl

from pylex.output import templates
from pylex.output.exports.parquet import table
from pylex.output.exports.selection import Selection
from pylex.reading.sheets import FORMULA


def write(selection: Selection, path: Path) -> None:
    entries = table(selection).with_columns(
        pl.col("confidence").round(4), pl.col("source").str.replace_all(r'[\s"]+', " ")
    )
    cells = entries.select(pl.all().cast(pl.String).fill_null("").str.replace(FORMULA, "'$0"))
    rows = cells.select(pl.concat_str(pl.all(), separator="\t")).to_series()
    templates.write("exports/table.tsv", path, columns=entries.columns, rows=rows)
