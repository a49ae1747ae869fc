"""Regional equivalents in a dictionary of CC-CEDICT's format, one sense at a time.

A sense that is marked with a region is linked to the word that it refers to, or else to the unmarked word
that has the very same gloss. An English word has senses of its own, so a short gloss needs further support.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl
import rjieba

from pylex.dictionaries.contents import Link
from pylex.text.codes import MAINLAND
from pylex.text.script import HAN

_REGIONS = {
    "Tw": "TW", "Taiwan": "TW", "HK": "HK", "Hong Kong": "HK", "Cantonese": "HK", "Macau": "MO",
    "Singapore": "SG", "PRC": MAINLAND, "Mandarin": MAINLAND,
}  # fmt: skip
_NAME = "|".join([*_REGIONS, "Malaysia"])
_LABELS = r"(?:(?:coll\.|slang|loanword|esp\.|used in),? )*"
_MARK = rf"\({_LABELS}((?:{_NAME})(?:(?:, | and | & )(?:{_NAME}))*)(?: usage)?\)"
_WORD = rf"(?:([{HAN}\w]+)\|)?([{HAN}\w]*[{HAN}])"
_ITS_EQUIVALENT = re.compile(rf"(Taiwan|PRC|Mandarin) equivalent: {_WORD}|equivalent to (Mandarin) {_WORD}")
_AN_EQUIVALENT = re.compile(rf"(Taiwan|Hong Kong|Cantonese) equivalent of {_WORD}")
_FIELD = re.compile(r"\((computing|math|physics|chemistry|medicine|anatomy|geology|finance|sports?|music)\b")
_OBSOLETE = r"\((?:old|archaic|literary|dialect|obsolete|bound form)\b"
_MOST_RIVALS = 6  # a gloss that more words share is too general to trust


@dataclass(frozen=True)
class _Sense:
    word: str
    simplified: str
    traditional: str
    is_name: bool
    senses: int  # of its entry
    number: int
    text: str
    gloss: str  # without its brackets
    mark: str | None

    def written(self, region: str) -> tuple[str, str]:
        return region, self.simplified if region in (MAINLAND, "SG") else self.traditional

    @property
    def regions(self) -> list[str]:
        return [_REGIONS[name] for name in re.findall(_NAME, self.mark or "") if name in _REGIONS]


def find(entries: pl.DataFrame) -> list[Link]:
    senses = _senses(entries)
    is_regional = pl.col("mark").is_not_null() & (pl.col("mark") != "PRC")
    marked = senses.filter(is_regional | pl.col("text").str.contains("equivalent"))
    plain = senses.filter(
        ~is_regional.any().over("word"), ~pl.col("text").str.contains(_OBSOLETE), pl.col("gloss") != ""
    ).join(marked, on="gloss", how="semi", maintain_order="left")
    by_gloss = defaultdict(list)
    for row in plain.iter_rows(named=True):
        by_gloss[row["gloss"]].append(_Sense(**row))
    links = []
    for sense in (_Sense(**row) for row in marked.iter_rows(named=True)):
        links += list(_referred(sense)) or _glossed_alike(sense, by_gloss[sense.gloss])
    return links


def _senses(entries: pl.DataFrame) -> pl.DataFrame:
    glosses = pl.col("glosses").list.eval(
        pl.element().filter(~pl.element().str.contains("^CL:|pr\\. \\[.*\\]$"))
    )
    bare = (
        pl.col("text").str.replace_all(r"\([^()]*\)", "").str.replace_all(r"\s+", " ").str.strip_chars(" ,")
    )
    return (
        entries.select(
            "word",
            "simplified",
            "traditional",
            is_name=pl.col("pinyin").str.contains("^[A-Z][a-z]"),
            text=glosses,
        )
        .with_columns(senses=pl.col("text").list.len(), number=pl.int_ranges(pl.col("text").list.len()))
        .explode("text", "number")
        .drop_nulls("text")
        .with_columns(mark=pl.col("text").str.extract(_MARK), gloss=bare.str.split("; "))
        .explode("gloss")
        # A name's description varies: "Guyana, NE of South America".
        .with_columns(
            pl.when("is_name").then(pl.col("gloss").str.replace(",.*", "")).otherwise("gloss").alias("gloss")
        )
    )


def _referred(sense: _Sense) -> Iterator[Link]:
    gloss = None if "equivalent" in sense.gloss else sense.gloss
    for found in _ITS_EQUIVALENT.finditer(sense.text):
        name, traditional, simplified = found.groups()[:3] if found[1] else found.groups()[3:]
        region = _REGIONS[name]
        own = sense.regions or [MAINLAND if region != MAINLAND else "TW" if name == "PRC" else "HK"]
        other = simplified if region == MAINLAND else traditional or simplified
        yield Link([*map(sense.written, own), (region, other)], gloss)
    for name, _, simplified in _AN_EQUIVALENT.findall(sense.text):
        yield Link([(MAINLAND, simplified), sense.written(_REGIONS[name])], gloss)


def _glossed_alike(sense: _Sense, rivals: list[_Sense]) -> list[Link]:
    rivals = [other for other in rivals if other.is_name == sense.is_name]
    fitting = [other for other in rivals if _fits(sense, other)]
    if not (sense.regions and fitting) or len(rivals) > _MOST_RIVALS:
        return []
    best = max(
        fitting,
        key=lambda other: (
            other.mark == "PRC",
            rjieba.has_word(other.word),
            _shared(sense, other),
            -other.senses,
        ),
    )
    return [Link([best.written(MAINLAND), *map(sense.written, sense.regions)], sense.gloss)]


def _fits(sense: _Sense, other: _Sense) -> bool:
    if min(len(sense.word), len(other.word)) == 1 and len(sense.word) != len(other.word):
        return False
    field, other_field = (found and found[1] for found in map(_FIELD.search, (sense.text, other.text)))
    if field and other_field:
        return field == other_field
    is_specific = len(sense.gloss.removeprefix("to ").split()) > 1 or len(sense.gloss) >= 11
    is_main, is_akin = other.number == 0, _shared(sense, other) > 0
    if sense.is_name:  # two people may share an English name
        return is_main and is_akin
    if field or other_field:
        return is_specific and is_main
    return is_specific + is_main + is_akin >= 2


def _shared(sense: _Sense, other: _Sense) -> int:
    return len(set(sense.word) & set(other.word))
