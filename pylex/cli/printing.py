"""Rows on standard output, as a table, CSV or JSON."""

import csv
import json
import math
import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from pylex.lexicon import Row

if TYPE_CHECKING:
    import polars as pl

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")  # corpus text must not steer the terminal
_TITLES = {
    "concepts": "WHO SAYS WHAT",
    "false_friends": "WARNING: A FALSE FRIEND, WHICH REGIONS USE FOR DIFFERENT THINGS",
    "groups": "GROUPS THAT IT MIGHT JOIN",
    "reference": "USE IN THE REFERENCE NEWS",
}
_MEASURED = 5000  # rows that tabulate lays out; it is slow, and nobody reads more as a table


def rows(columns: Sequence[str], values: Iterable[Sequence[Any]], form: str, *, exact: bool = False) -> None:
    """Unless `exact`, CSV cells that a spreadsheet would run as formulas get an apostrophe."""
    if form == "json":
        names = _distinct(columns)
        _json([dict(zip(names, row, strict=True)) for row in values])
    elif form == "csv":
        from pylex.reading.sheets import guard

        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows(
            values
            if exact
            else ([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in values)
        )
    else:
        print(table(columns, values))


def frame(found: "pl.DataFrame", form: str) -> None:
    rows(found.columns, found.iter_rows(), form)


def sections(found: dict[str, list[Row]], form: str) -> None:
    if form == "json":
        _json(found)
    elif form == "csv":
        cells = (
            (name, at, *cell)
            for name, part in found.items()
            for at, row in enumerate(part, 1)
            for cell in row.items()
        )
        rows(["section", "row", "field", "value"], cells, form)
    else:
        print(
            "\n\n".join(
                f"{_TITLES.get(name, name.upper())}\n{_section(part)}" for name, part in found.items() if part
            )
        )


def table(columns: Sequence[str], values: Iterable[Sequence[Any]], align: Sequence[str] | None = None) -> str:
    from tabulate import tabulate

    values = list(values)
    cells = [[_text(cell) for cell in row] for row in values]
    align = align or [
        "right" if isinstance(cell, int | float | Decimal) else "left" for cell in next(iter(values), ())
    ]
    head = tabulate(
        cells[:_MEASURED], list(columns), disable_numparse=True, colalign=align if cells else None
    )
    return "\n".join([head, *("  ".join(row) for row in cells[_MEASURED:])])


def concepts(rows: list[Row]) -> str:
    """For each concept a heading, and a line for each region."""
    blocks = []
    for concept_id, group in groupby(rows, itemgetter("concept_id")):
        words = list(group)
        heading = _text("  ".join(filter(None, [words[0]["gloss"], words[0]["head"], concept_id])))
        lines = []
        for region, theirs in groupby(words, itemgetter("region")):
            own = list(theirs)
            sources = dict.fromkeys(
                row["source"] + " (model-labelled)" * row["is_model_labelled"] for row in own
            )
            shown = [row["spelling"] + "?" * (row["status"] == "proposed") for row in own]
            lines.append([region, " ".join(shown), ", ".join(sources)])
        blocks.append(f"{heading}\n{table(['region', 'says', 'source'], lines)}")
    return "\n\n".join(blocks)


def _section(part: list[Row]) -> str:
    if "concept_id" in part[0]:
        return concepts(part)
    if "collocate" in part[0]:  # a column for each region, so that they compare side by side
        columns: dict[str, list[str]] = {}
        for row in part:
            columns.setdefault(row["region"], []).append(f"{row['collocate']} {row['log_dice']:.1f}")
        return table(list(columns), zip_longest(*columns.values()))
    if "similarity" in part[0]:
        return _text("  ".join(row["word"] for row in part))
    names = [name for name in part[0] if any(row[name] is not None for row in part)]
    return table(
        [name.replace("_", " ") for name in names], ([_short(row[name]) for name in names] for row in part)
    )


def _short(cell: Any) -> Any:
    return (
        round(cell, 2)
        if isinstance(cell, float)
        else f"{cell[:45]}…"
        if isinstance(cell, str) and len(cell) > 46 and not cell.isascii()
        else cell
    )


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.4f}".rstrip("0").rstrip(".") if abs(cell) >= 0.001 else f"{cell:.2g}"
    return "" if cell is None else _CONTROL.sub(" ", str(cell))


def _json(value: Any) -> None:
    print(json.dumps(_plain(value), ensure_ascii=False, default=str))


def _plain(value: Any) -> Any:
    """JSON has no NaN, infinity or decimals."""
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value


def _distinct(columns: Sequence[str]) -> list[str]:
    """A join may give two columns one name, and a JSON object would keep only the last."""
    return [
        f"{name}_{n}" if (n := list(columns[:at]).count(name)) else name for at, name in enumerate(columns)
    ]
