"""Keeping the identities in source tables in step with the list of variant spellings."""

from pylex.database.connection import Database
from pylex.resources import ROOT

VARIANTS = ROOT / "data" / "variant_words.tsv"

# Table, the identity, and the spelling that it came from.
_SPELT = [
    ("edit_log", "word", "spelling"),
    ("edit_log", "other_word", "other_spelling"),
    ("thesaurus_words", "identity", "word"),
    ("dictionary_entries", "word", "simplified"),
    ("dictionary_links", "word", "spelling"),
    ("dictionary_places", "word", "spelling"),
]
# Table, the identity in its key, and the lists to pool when two rows become one.
_KEYED = [
    ("listed_words", "word", []),
    ("gold_words", "word", ["codes"]),
    ("gold_equivalents", "word", ["mainland", "codes"]),
    ("gold_verbs", "verb", ["codes"]),
]


def refold(db: Database) -> None:
    """Give each stored word today's identity. Spellings stay, and derived tables wait for the next build."""
    earlier = db.column("select (variant, standard) from word_folds")
    db.delete("word_folds")
    db.value(
        "insert into word_folds select variant, standard "
        "from read_csv(?, delim = '\t', header = true, null_padding = true)",
        str(VARIANTS),
    )
    listed = db.column("select (variant, standard) from word_folds")
    if listed == earlier:
        return
    withdrawn = {standard for _, standard in set(earlier) - set(listed)}
    for table, column, spelling in _SPELT:
        _refold_spelt(db, table, column, spelling, withdrawn)
    for table, column, pooled in _KEYED:
        _refold_keyed(db, table, column, pooled)
    for old, new in _changes(db.column("select distinct unnest(mainland) from gold_equivalents")):
        db.value(
            "update gold_equivalents set mainland = "
            "list_sort(list_distinct([case when item = $1 then $2 else item end for item in mainland])) "
            "where $1 in mainland",
            old,
            new,
        )


def _refold_spelt(db: Database, table: str, column: str, spelling: str, withdrawn: set[str]) -> None:
    rows = db.column(f"select distinct ({column}, {spelling}) from {table} where {column} is not null")
    # Only the spelling can part two words that an earlier list made one.
    origins = [written if any(part in word for part in withdrawn) else word for word, written in rows]
    for (old, written), new in zip(rows, _folded(origins), strict=True):
        if new != old:
            db.value(
                f"update {table} set {column} = ? where {column} = ? and {spelling} = ?", new, old, written
            )


def _refold_keyed(db: Database, table: str, column: str, pooled: list[str]) -> None:
    pooling = ", ".join(f"{name} = list_sort(list_distinct({name} || excluded.{name}))" for name in pooled)
    for old, new in _changes(db.column(f"select distinct {column} from {table}")):
        db.value(
            f"insert into {table} select * replace (? as {column}) from {table} where {column} = ? "
            f"on conflict do {f'update set {pooling}' if pooled else 'nothing'}",
            new,
            old,
        )
        db.delete(table, **{column: old})


def _changes(words: list[str]) -> list[tuple[str, str]]:
    return [(old, new) for old, new in zip(words, _folded(words), strict=True) if old != new]


def _folded(words: list[str]) -> list[str]:
    from pylex.text.script import fold_all  # opening an up-to-date lexicon does not load OpenCC

    return fold_all([word.replace("\n", " ") for word in words])
