"""The upper levels of the thesaurus."""

import polars as pl

from pylex.output.exports.selection import Selection
from pylex.output.exports.traditional import in_standard


def headings(selection: Selection) -> pl.DataFrame:
    """The `code`, `parent` and `name` of each class, subclass and head."""
    rows = selection.db.frame("output/headings")
    if selection.is_concepts_only:
        return rows.clear()
    if selection.is_traditional:
        return rows.with_columns(name=in_standard(rows["name"], selection.writing_region))
    return rows


def names(selection: Selection) -> dict[str, str]:
    return dict(headings(selection).select("code", "name").iter_rows())
