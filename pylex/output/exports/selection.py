"""What an export is to hold: the entries and concepts that pass its filters, in the script asked for."""

from dataclasses import dataclass, field
from functools import cached_property

import polars as pl

from pylex.database.connection import Database
from pylex.output.exports.traditional import STANDARDS, Speller

_PARTS_OF_SPEECH = dict.fromkeys("ABCD", "n") | {"E": "a", "K": "r"} | dict.fromkeys("FGHIJ", "v")


@dataclass
class Selection:
    db: Database
    regions: list[str] = field(default_factory=list)
    statuses: list[str] = field(default_factory=list)
    confidence: float = 0
    is_traditional: bool = False
    is_concepts_only: bool = False
    _consulted: set[str] = field(default_factory=set, init=False)

    @cached_property
    def entries(self) -> pl.DataFrame:
        """The rows of `output/entries`."""
        return self._in_script(self._filtered("output/entries"))

    @cached_property
    def concept_words(self) -> pl.DataFrame:
        """The rows of `output/concept_words`."""
        rows = self._in_script(self._filtered("output/concept_words"))
        if self.is_concepts_only:
            return rows.with_columns(code=pl.lit(None, pl.String), head=pl.lit(None, pl.String))
        return rows

    @cached_property
    def terms(self) -> pl.DataFrame:
        """The words of the concepts, then those of all other lines. Words of one `line` belong together."""
        concepts = self.concept_words.with_columns(is_concept=True)
        if self.is_concepts_only:
            return concepts
        # A concept's line in the thesaurus says nothing that the concept does not.
        lines = self.entries.filter(~pl.col("is_concept"))
        return pl.concat([concepts, lines], how="diagonal").select(concepts.columns)

    @property
    def writing_region(self) -> str:
        """Whose Traditional spelling the words of no such region get."""
        return next((region for region in self.regions if region in STANDARDS), "TW")

    def speller(self, rows: pl.DataFrame) -> Speller:
        speller = Speller(self.db, rows)
        self._consulted |= speller.dictionaries
        return speller

    def credits(self) -> list[str]:
        """One line for each source of the file. Ask once the words are spelt, which may take a dictionary."""
        named = self.concept_words.select(pl.col("sources").explode().drop_nulls().unique()).to_series()
        lines = [
            f"{row['name']}: {row['credit']}. Licence: {row['licence']}."
            for row in self.db.rows("output/credits", names=sorted({*named, *self._consulted}))
        ]
        if not self.is_concepts_only:
            lines.append(f"thesaurus: {self.db.setting('thesaurus name')}. Its own terms apply.")
        return [_one_line(line) for line in lines]

    def _filtered(self, query: str) -> pl.DataFrame:
        rows = self.db.frame(query, regions=self.regions, statuses=self.statuses, confidence=self.confidence)
        pos = pl.col("head").str.head(1).replace_strict(_PARTS_OF_SPEECH, default="x")
        return rows.with_columns(pos=pl.when(pl.col("head").is_null()).then(pl.lit("u")).otherwise(pos))

    def _in_script(self, rows: pl.DataFrame) -> pl.DataFrame:
        if not self.is_traditional:
            return rows
        speller = self.speller(rows)
        word = pl.lit(speller.spellings(self.writing_region))
        for region in sorted(STANDARDS.keys() & set(rows["region"].unique())):
            is_spelt = pl.col("spelling") != pl.col("identity")
            own = pl.when(is_spelt).then("spelling").otherwise(speller.spellings(region))
            word = pl.when(pl.col("region") == region).then(own).otherwise(word)
        return rows.with_columns(word=word)


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
