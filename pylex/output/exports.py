"""The extended thesaurus in other tools' formats."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pylex.database.atomic import replacing
from pylex.database.connection import Database
from pylex.output import templates
from pylex.reading.sheets import FORMULA
from pylex.text import script

_PARTS_OF_SPEECH = dict.fromkeys("ABCD", "n") | {"E": "a", "K": "r"} | dict.fromkeys("FGHIJ", "v")
_JIEBA_TAGS = {"n": "n", "a": "a", "v": "v", "r": "d", "x": "x"}


@dataclass(frozen=True)
class Export:
    db: Database
    entries: pl.DataFrame  # rows of `output/entries`, with `word` in the script asked for
    is_traditional: bool

    @classmethod
    def of(
        cls,
        db: Database,
        regions: list[str],
        statuses: list[str],
        confidence: float,
        *,
        is_traditional: bool = False,
    ) -> "Export":
        entries = db.frame("output/entries", regions=regions, statuses=statuses, confidence=confidence)
        entries = entries.with_columns(
            identity="word", pos=pl.col("code").str.head(1).replace_strict(_PARTS_OF_SPEECH, default="x")
        )
        if is_traditional and len(entries):
            # A region's own Traditional spelling is better than a conversion.
            converted = pl.Series(script.traditional("\n".join(entries["word"])).split("\n"))
            entries = entries.with_columns(
                word=pl.when(pl.col("spelling") != pl.col("word")).then("spelling").otherwise(converted)
            )
        return cls(db, entries, is_traditional)

    def cilin(self, path: Path) -> None:
        """Original lines keep their words exactly, repeats included, and added words follow."""
        is_original = pl.col("status") == "original"
        lines = self.entries.group_by("code", maintain_order=True).agg(
            has_originals=is_original.any(),
            added=pl.col("word").filter(~is_original & pl.col("identity").is_first_distinct()),
        )
        given = pl.when("has_originals").then(pl.col("words").list.join(" "))
        lines = lines.join(
            self.db.frame("output/groups"), on="code", how="left", maintain_order="left"
        ).with_columns(given=given)
        if self.is_traditional:
            lines = lines.with_columns(pl.col("given").map_elements(script.traditional, pl.String))
        words = pl.concat_str(
            "given", pl.col("added").list.join(" "), separator=" ", ignore_nulls=True
        ).str.strip_chars_end(" ")
        templates.write("exports/cilin.txt", path, lines=lines.select("code", words).rows())

    def tsv(self, path: Path) -> None:
        table = self._table().with_columns(pl.col("confidence").round(4))
        cells = table.select(pl.all().cast(pl.String).fill_null("").str.replace(FORMULA, "'$0"))
        templates.write(
            "exports/table.tsv",
            path,
            columns=table.columns,
            rows=cells.select(pl.concat_str(pl.all(), separator="\t")).to_series(),
        )

    def parquet(self, path: Path) -> None:
        with replacing(path) as draft:
            self._table().write_parquet(draft)

    def solr(self, path: Path) -> None:
        """Only lines marked `=` are synonyms. Regional spellings stand beside the words."""
        groups = (
            self._forms()
            .filter(pl.col("code").str.ends_with("="))
            .group_by("code", maintain_order=True)
            .agg("form")
        )
        rules = [
            [re.sub(r"[\\,]|=(?=>)|^#", r"\\\g<0>", word) for word in words]
            for words in groups["form"].to_list()
            if len(words) > 1
        ]
        templates.write("exports/solr.txt", path, rules=rules)

    def jieba(self, path: Path) -> None:
        """Each word's frequency is at least what the segmenter needs to keep it whole."""
        import rjieba

        words = (
            self._forms()
            .unique("form", keep="first")
            .join(self.db.frame("output/totals"), left_on="identity", right_on="word", how="left")
        )
        segmenter, rows = rjieba.Jieba(), []
        for word, pos, frequency in (
            words.sort(pl.col("form").str.len_chars(), "form").select("form", "pos", "frequency").iter_rows()
        ):
            # Shorter words come first, because raising one makes the longer words that hold it easier to cut.
            rows.append(
                (
                    word,
                    segmenter.add_word(word, max(segmenter.suggest_freq(word), frequency or 0, 3), None),
                    _JIEBA_TAGS[pos],
                )
            )
        templates.write("exports/jieba.txt", path, rows=rows)

    def lmf(self, path: Path) -> None:
        """A line of synonyms is one synset; any other line gives a synset for each word."""
        senses = self.entries.group_by("code", "identity", maintain_order=True).agg(
            pl.col("word", "pos", "head", "head_name").first(),
            pl.col("confidence").max(),
            status=pl.col("status").min(),
            regions=pl.col("region").drop_nulls().str.join(" "),
            spellings=pl.col("spelling").unique(maintain_order=True),
        )
        own_synset = (
            pl.when(pl.col("code").str.ends_with("="))
            .then(pl.lit(""))
            .otherwise("-" + _xml_id(pl.col("identity")))
        )
        senses = senses.with_columns(
            synset=pl.col("code").str.head(7) + own_synset,
            entry=_xml_id(pl.col("identity")) + "-" + pl.col("pos"),
        )
        entries = senses.group_by("entry", maintain_order=True).agg(
            pl.col("word", "identity", "pos").first(),
            forms=pl.col("spellings").explode().unique(maintain_order=True),
            senses=pl.struct("synset", "status", "confidence", "regions"),
        )
        frames = dict(self.db.frame("output/verb_frames").iter_rows())
        templates.write(
            "exports/lmf.xml",
            path,
            entries=entries.iter_rows(named=True),
            synsets=senses.unique("synset", keep="first", maintain_order=True).iter_rows(named=True),
            frames=frames,
            inventory=sorted({frame for found in frames.values() for frame in found}),
            language="cmn-Hant" if self.is_traditional else "cmn-Hans",
            version=hashlib.sha256(self.entries.write_csv().encode()).hexdigest()[:12],
        )

    def _table(self) -> pl.DataFrame:
        return self.entries.drop("identity", "pos")

    def _forms(self) -> pl.DataFrame:
        forms = self.entries.with_columns(form=pl.concat_list("word", "spelling")).explode("form")
        return forms.unique(["code", "form"], keep="first", maintain_order=True)


def _xml_id(word: pl.Expr) -> pl.Expr:
    return word.str.encode("hex")
