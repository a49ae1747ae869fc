"""`core`, the dictionary that was written for pylex. Its concepts and words are model-labelled."""

import polars as pl

from pylex.dictionaries import frequencies, region_sheet
from pylex.dictionaries.contents import Contents, Link
from pylex.reading.text import Source
from pylex.resources import ROOT
from pylex.text.script import fold_all

FOLDER = ROOT / "data" / "core"
FREQUENCIES = FOLDER / "frequencies.tsv.gz"


def read() -> Contents:
    tables = {
        "reference_counts": frequencies.read(FREQUENCIES),
        "dictionary_places": places(),
        "dictionary_strings": _table("strings").select("string", "kind"),
    }
    return Contents(links(), tables)


def links() -> list[Link]:
    files = sorted(FOLDER.glob("concepts/*.tsv"))
    return [link for file in files for link in region_sheet.read(Source.of(file, "utf-8"))]


def places() -> pl.DataFrame:
    """A row for each judged word, head and region. A word that all regions use has no region."""
    words = _table("words")
    rows = words.select(
        word=pl.Series(fold_all(words["word"].to_list())),
        spelling="word",
        region=pl.col("regions").str.split(" "),
        head=pl.col("heads").str.split(" "),
    )
    is_simplified = pl.col("region").is_null() | pl.col("region").is_in(["CN", "SG"])
    rows = rows.explode("region").explode("head")
    return rows.with_columns(spelling=pl.when(is_simplified).then("word").otherwise("spelling"))


def _table(name: str) -> pl.DataFrame:
    return pl.read_csv(FOLDER / f"{name}.tsv", separator="\t", quote_char=None, infer_schema=False)
