"""Traditional spellings, by the word's sense and the region's habit.

A dictionary knows that 发 is 發 or 髮, and the other words of the line tell which. The region's texts,
or else its standard, settle the variants that mean the same: 裡 or 裏.
"""

import re
from collections import defaultdict

import polars as pl

from pylex.database.connection import Database
from pylex.text import script

STANDARDS = {"TW": "tw", "HK": "hk", "MO": "hk"}  # the regions that write Traditional, and OpenCC's names

_ENGLISH_WORD = re.compile("[a-z]{3,}")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_EMPTY_WORDS = frozenset(
    re.findall(r"\w+", "the and for with sth one etc also used see from that out into form variant surname")
)
# In votes of the line's other words. One that shares an English word with the reading has a single vote.
_HOLDS_THE_READING = 2.0
_NEARBY = 0.75  # a word of the same paragraph holds it
_USUAL = 0.5  # it is what OpenCC would write


class Speller:
    """For rows with a `line`, an `identity` and a `spelling`. Results are in the order of the rows."""

    def __init__(self, db: Database, rows: pl.DataFrame) -> None:
        self._db = db
        words = rows.select(pl.col("spelling").unique())
        readings = db.frame("output/readings", wanted=words)
        self.dictionaries = set(readings["dictionary"].unique())
        readings = readings.with_columns(traditional=_converted(readings["traditional"], "tw2t"))
        known = readings.group_by("spelling").agg(
            only=pl.col("traditional").first(), readings=pl.col("traditional").n_unique()
        )
        words = words.with_columns(converted=_converted(words["spelling"], "s2t"))
        self._rows = (
            rows.select("line", "spelling")
            .join(words.join(known, on="spelling", how="left"), "spelling", "left", maintain_order="left")
            .with_columns(pl.col("readings").fill_null(0))
            .with_columns(usual=pl.when(readings=1).then("only").otherwise("converted"))
        )
        self._rows = self._rows.join(
            _by_sense(self._rows, readings), ["line", "spelling"], "left", maintain_order="left"
        )

    def spellings(self, region: str) -> pl.Series:
        standard = STANDARDS[region]
        attested = self._db.frame("output/attested_spellings", region=region)
        attested = attested.with_columns(neutral=_converted(attested["attested"], f"{standard}2t"))
        rows = self._rows.join(attested, "spelling", "left", maintain_order="left")
        by_standard = _converted(rows["by_sense"].fill_null(rows["usual"]), f"t2{standard}")
        fits = pl.col("by_sense").is_null() | (pl.col("by_sense") == pl.col("neutral"))
        return rows.select(pl.when(fits).then("attested").fill_null(by_standard)).to_series()

    def is_plain(self) -> pl.Series:
        """Whether the word is written in one way whatever its sense. Few longer words are not."""
        is_long = pl.col("spelling").str.len_chars() > 1
        return self._rows.select((pl.col("readings") == 1) | (pl.col("readings") == 0) & is_long).to_series()


def in_standard(texts: pl.Series, region: str) -> pl.Series:
    """For text that is no word, such as a heading."""
    return _converted(texts, f"s2{STANDARDS[region]}")


def _converted(texts: pl.Series, config: str) -> pl.Series:
    return pl.Series(script.convert_all(texts.to_list(), config), dtype=pl.String)


def _by_sense(rows: pl.DataFrame, readings: pl.DataFrame) -> pl.DataFrame:
    """The reading of each word that has several, on each line that gives a hint."""
    rows = rows.unique(["line", "spelling"]).with_columns(paragraph=_paragraph())
    doubtful = rows.filter(pl.col("readings") > 1)
    mates = rows.join(doubtful, "line", "semi")
    meanings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for word, reading, glosses in (
        readings.join(mates, "spelling", "semi").select("spelling", "traditional", "glosses").iter_rows()
    ):
        meanings[word][reading] |= set(_ENGLISH_WORD.findall(_ASIDE.sub("", glosses).lower())) - _EMPTY_WORDS
    english = {word: set().union(*found.values()) for word, found in meanings.items()}
    lines = {line: found for line, *found in mates.group_by("line").agg("spelling", "usual").iter_rows()}
    # A lone character is no witness to its own reading.
    witnesses = rows.filter(pl.col("readings") < 2).join(doubtful, "paragraph", "semi")
    paragraphs = dict(witnesses.group_by("paragraph").agg(pl.col("usual").str.join(" ")).iter_rows())

    chosen = []
    for line, paragraph, word, usual in doubtful.select("line", "paragraph", "spelling", "usual").iter_rows():
        others = [pair for pair in zip(*lines[line], strict=True) if pair[0] != word]
        votes = {
            reading: _NEARBY * (reading in paragraphs.get(paragraph, ""))
            + sum(
                _HOLDS_THE_READING * (reading in written) + (not meaning.isdisjoint(english.get(other, ())))
                for other, written in others
            )
            for reading, meaning in sorted(meanings[word].items())
        }
        if max(votes.values()) > min(votes.values()):
            _, best = max((count + _USUAL * (reading == usual), reading) for reading, count in votes.items())
            chosen.append((line, word, best))
    return pl.DataFrame(chosen, dict.fromkeys(["line", "spelling", "by_sense"], pl.String), orient="row")


def _paragraph() -> pl.Expr:
    """A concept is a paragraph of its own."""
    return pl.col("line").str.replace(r"^([A-Z][a-z]\d\d[A-Z])\d\d[=#@]$", "$1")
