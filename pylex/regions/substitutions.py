"""Which character stands for which in words that differ in one: 軟體 and 软件, but also 男单 and 女单."""

import polars as pl

COLUMNS = ["character", "other_character", "stem"]
_LONGEST = 6


def blanked(words: pl.DataFrame) -> pl.DataFrame:
    """A row for each `character` of each `word`, with the `stem` that is left around its place."""
    word, at = pl.col("word"), pl.col("at")
    return (
        words.filter(word.str.len_chars().is_between(2, _LONGEST))
        .with_columns(at=pl.int_ranges(word.str.len_chars()))
        .explode("at")
        .with_columns(character=word.str.slice(at, 1), stem=word.str.head(at) + "_" + word.str.slice(at + 1))
        .drop("at", "word")
    )


def within(groups: pl.DataFrame) -> pl.DataFrame:
    """The substitutions between the words of each `code`, once each, with the lesser character first."""
    parts = blanked(groups.select("code", "word"))
    return (
        parts.join(parts.rename({"character": "other_character"}), on=["code", "stem"])
        .filter(pl.col("character") < pl.col("other_character"))
        .select(COLUMNS)
        .unique()
        .sort(COLUMNS)
    )


def between(words: pl.Series, others: pl.Series) -> pl.DataFrame:
    """The substitution of each `pair` of words that has one."""
    pairs = pl.DataFrame({"word": words, "other": others}).with_row_index("pair")
    word, other = pl.col("word").str, pl.col("other").str
    pairs = pairs.filter(
        word.len_chars() == other.len_chars(),
        (word.head(1) == other.head(1)) | (word.tail(1) == other.tail(1)),
    )
    ours, theirs = (blanked(pairs.select("pair", word=side)) for side in ("word", "other"))
    both = "character", "character_right"
    return ours.join(theirs, on=["pair", "stem"]).select(
        "pair", "stem", character=pl.min_horizontal(both), other_character=pl.max_horizontal(both)
    )


def support(found: pl.DataFrame, known: pl.DataFrame) -> pl.DataFrame:
    """For each `pair` of `between`, the known `stems` with its substitution. Its own never counts."""
    stems = known.group_by(COLUMNS[:2]).len("stems")
    return (
        found.join(stems, on=COLUMNS[:2])
        .join(known.with_columns(own=1), on=COLUMNS, how="left")
        .select("pair", stems=pl.col("stems") - pl.col("own").fill_null(0))
    )
