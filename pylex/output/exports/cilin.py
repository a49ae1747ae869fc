"""Lines such as `Aa01A01= 人 士 人物`."""

from pathlib import Path

import polars as pl

from pylex.output import templates
from pylex.output.exports.selection import Selection


def write(selection: Selection, path: Path) -> None:
    """Original lines keep their words exactly, repeats included, and added words follow."""
    entries, is_original = selection.entries, pl.col("status") == "original"
    given = (
        selection.db.frame("output/groups")
        .join(entries.filter(is_original), ["code", "spelling"], maintain_order="left")
        .select("code", "word")
    )
    is_new = pl.struct("code", "identity").is_first_distinct()
    added = entries.filter(~is_original & is_new).select("code", "word")
    lines = pl.concat([given, added]).group_by("code").agg(pl.col("word").str.join(" ")).sort("code")
    templates.write("exports/cilin.txt", path, lines=lines.rows())
