"""Files in CC-CEDICT's format: `Traditional Simplified [pinyin] /sense/sense/`."""

import polars as pl

from pylex.dictionaries import cedict_links
from pylex.dictionaries.contents import Contents
from pylex.reading.text import Source, lines
from pylex.text.script import fold_all

_ENTRY = (
    r"^(?<traditional>\S+)\s+(?<simplified>\S+)\s*\[+(?<pinyin>[^\]]*)\]+\s*(?:\{[^}]*\}\s*)?"
    r"/(?<glosses>.+)/\s*(?:#.*)?$"
)  # CC-Canto adds Jyutping in braces, and comments


def is_cedict(source: Source) -> bool:
    first = [text.strip() for (_, text), _ in zip(lines(source), range(200), strict=False)]
    return bool(pl.Series(first, dtype=pl.String).str.contains(_ENTRY).any())


def read(source: Source) -> Contents:
    text = pl.col("text")
    entries = (
        pl.DataFrame(list(lines(source)), {"line": pl.Int64, "text": pl.String}, orient="row")
        .with_columns(text.str.replace_all(r"\s", " ").str.strip_chars())
        .filter(text != "", ~text.str.starts_with("#"))
        .with_columns(text.str.extract_groups(_ENTRY).struct.unnest())
    )
    for line, found in entries.filter(pl.col("glosses").is_null()).select("line", "text").head(1).rows():
        raise source.error(
            f"{found[:30]!r} is not a line like '軟體 软体 [ruan3 ti3] /software (Tw)/'.", line
        )
    entries = entries.drop("line", "text").with_columns(
        pl.col("glosses").str.split("/"), word=pl.Series(fold_all(entries["simplified"].to_list()))
    )
    return Contents(cedict_links.find(entries), {"dictionary_entries": entries})
