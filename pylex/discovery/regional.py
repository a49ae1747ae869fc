"""The regional words: real words that the thesaurus lacks, ranked by keyness."""

import polars as pl

from pylex.corpus.segmenter import cut, dictionary_tag, is_name_tag
from pylex.database.connection import Database
from pylex.resources import table
from pylex.text.closed_classes import closed_class
from pylex.text.script import HAN_RUN

SPREAD = 30  # a region uses a word if its rate is at least the highest rate over this


def list_regional_words(db: Database, contrasts: pl.DataFrame) -> None:
    """Rebuild `key_words`. `contrasts` are the rows of `regional/contrasts`."""
    pairs = [
        pair for row in table("variant_characters") for pair in (row["characters"], row["characters"][::-1])
    ]
    variants = pl.DataFrame({"variant": [pair[0] for pair in pairs], "standard": [pair[1] for pair in pairs]})
    new_words = db.frame("regional/new_words", variant_characters=variants)
    glossed = db.frame("regional/dictionary_words")
    shared = db.frame(
        "regional/shared_words", new_words=pl.concat([new_words, glossed.drop("is_rare")]), spread=SPREAD
    )
    db.rebuild(
        "regional/key_words",
        contrasts=_proven(db, contrasts, new_words),
        new_words=new_words,
        shared_words=shared,
    )
    glossed = glossed.filter(pl.col("is_rare") | pl.col("word").is_in(shared["word"].implode()))
    db.run("regional/add_shared", glossed=glossed)


def may_name_a_person(word: str) -> bool:
    """A surname and up to three more characters, a form like 阿明 or 老陈, or a name to the segmenter."""
    surnames = closed_class("surname")
    is_familiar = len(word) == 2 and (word[0] == "阿" or (word[0] in "老小" and word[1] in surnames))
    return (
        is_familiar or (1 < len(word) <= 4 and word[0] in surnames) or dictionary_tag(word).startswith("nr")
    )


def _proven(db: Database, contrasts: pl.DataFrame, new_words: pl.DataFrame) -> pl.DataFrame:
    """Without the zeros of words that the reference counts would lack even if the news used them."""
    new = db.frame("regional/word_ids", new_words=new_words)
    words = new["word"].to_list()
    would_be_counted = [
        len(lengths) == 1
        and bool(HAN_RUN.fullmatch(word))
        and not (may_name_a_person(word) or is_name_tag(dictionary_tag(word)))
        for word, lengths in zip(words, cut(words).to_pylist() if words else [], strict=True)
    ]
    countable = new.filter(pl.Series(would_be_counted, dtype=pl.Boolean))["word_id"].to_list()
    return contrasts.filter(~pl.col("is_unlisted") | pl.col("word_id").is_in(countable))
