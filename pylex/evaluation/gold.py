"""Gold lists of regional words, equivalents and verb classes, told apart by their columns; and treebanks."""

import hashlib
from collections import defaultdict
from collections.abc import Container
from itertools import islice
from pathlib import Path

import polars as pl

from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.reading import sheets
from pylex.reading.cleaning import clean_text
from pylex.reading.corpus_files import CorpusFile
from pylex.reading.text import Source
from pylex.resources import ROOT
from pylex.text import codes, tags
from pylex.text.script import fold

_LIST = pl.List(pl.String)
_SCHEMAS = {
    "gold_words": pl.Schema(
        {
            "judge": pl.String(),
            "region": pl.String(),
            "word": pl.String(),
            "kind": pl.String(),
            "codes": _LIST,
        }
    ),
    "gold_equivalents": pl.Schema(
        {"region": pl.String(), "word": pl.String(), "mainland": _LIST, "codes": _LIST}
    ),
    "gold_verbs": pl.Schema({"verb": pl.String(), "codes": _LIST}),
}
_CODE_COLUMNS = ["heads", "head", "codes", "code", "subclasses", "subclass"]
_BUILT_IN = {"gold_words": "regional-words.tsv", "gold_verbs": "han-zhao-verbs.tsv"}


def store(db: Database, paths: list[str | Path], encoding: str | None) -> None:
    """Replace the stored list of each kind that these files hold. Each file of words is a judge."""
    known = set(db.column("select code from thesaurus_categories"))
    found = defaultdict(list)
    for path in paths:
        table, rows = _read(Source.of(path, encoding), known)
        found[table].append(rows)
    for table, parts in found.items():
        rows = pl.concat(parts)
        db.replace(table, rows.with_row_index("sentence_id") if table == "gold_sentences" else _merged(rows))
        db.store_setting(table, hashlib.sha256(rows.write_json().encode()).hexdigest())


def load(db: Database, table: str) -> pl.DataFrame:
    """The user's list of this kind, or else the one that ships with pylex."""
    rows = db.connection.sql(f"from {table} order by all").pl()
    return built_in(table) if rows.is_empty() and table in _BUILT_IN else rows


def built_in(table: str) -> pl.DataFrame:
    return _merged(_read(Source.of(ROOT / "data" / "gold" / _BUILT_IN[table], "utf-8"), None)[1])


def trees(source: Source) -> pl.DataFrame:
    """The parsed sentences of a CoNLL-U file."""
    found = pl.concat(CorpusFile(source).batches()).drop("line", "document", "record").drop_nulls("heads")
    if found.is_empty():
        raise source.error("holds no dependency trees.")
    return found.with_columns(tagset=pl.lit(tags.recognise(" ".join(found["tags"].head(300)).split())))


def _read(source: Source, known: Container[str] | None) -> tuple[str, pl.DataFrame]:
    if source.suffix == ".conllu":
        return "gold_sentences", trees(source)
    headers = (set(sheets.header(cells)) for _, cells in islice(sheets.rows(source), 20))
    names = next((names for names in headers if "verb" in names or {"region", "word"} <= names), set())
    table = (
        "gold_verbs"
        if "verb" in names and "word" not in names
        else "gold_equivalents"
        if "mainland" in names
        else "gold_words"
    )
    rows = []
    for line, record in sheets.records(source, *(["verb"] if table == "gold_verbs" else ["region", "word"])):
        try:
            for region in codes.split(record.get("region", "")) or [""]:  # such as TW|HK
                rows.append(_row(table, record | {"region": region}, source.name, known))
        except PylexError as error:
            raise source.error(str(error), line) from None
    if not any(row["codes"] or row["mainland"] or row["kind"] != "word" for row in rows):
        raise source.error("has no row with a category. Put heads such as Dj02 in a column named heads.")
    return table, pl.DataFrame(rows, _SCHEMAS[table])


def _row(table: str, record: dict[str, str], file: str, known: Container[str] | None) -> dict[str, object]:
    word = fold(record["verb" if table == "gold_verbs" else "word"])
    if not word:
        raise PylexError("the word is missing.")
    categories = []
    for typed in codes.split(
        clean_text(next((record[name] for name in _CODE_COLUMNS if name in record), ""))
    ):
        code = typed if known is None else codes.category(typed, known)
        if code is None or len(code) < 2:
            raise PylexError(f"{typed!r} is no subclass or head of the thesaurus.")
        categories.append(code[: 2 if table == "gold_verbs" else 4])
    return {
        "judge": record.get("judge") or file,
        "region": "" if table == "gold_verbs" else codes.region(record["region"]),
        "word": word,
        "verb": word,
        "kind": fold(record.get("kind", "")).lower().rstrip(".") or "word",
        "mainland": codes.split(fold(record.get("mainland", ""))),
        "codes": categories,
    }


def _merged(rows: pl.DataFrame) -> pl.DataFrame:
    """One row for a word that is listed several times."""
    keys = [name for name in ("judge", "region", "word", "verb") if name in rows.columns]
    lists = pl.col(_LIST).explode().drop_nulls().unique(maintain_order=True)
    return rows.group_by(keys, maintain_order=True).agg(lists, pl.col("^kind$").first())
