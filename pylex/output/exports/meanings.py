"""Sets of synonyms, with what people wrote about them. LMF, SKOS and TBX are made of these."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import polars as pl

from pylex.output.exports.selection import Selection

_NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
_NOT_IN_ID = re.compile("[^A-Za-z0-9-]")


class Content(NamedTuple):
    region: str
    language: str
    definition: str | None
    pronunciation: str | None
    examples: list[str]


class Term(NamedTuple):
    identity: str
    word: str
    spelling: str
    region: str | None
    status: str
    confidence: float | None
    source: str  # says so if it is model-labelled
    language: str
    label: str  # as its region writes it, unless the export is in Traditional
    contents: list[Content]


@dataclass(slots=True)
class Meaning:
    id: str
    is_concept: bool
    code: str | None
    head: str | None
    pos: str
    gloss: str | None
    terms: list[Term] = field(default_factory=list)

    def contents(self) -> list[Content]:
        return [content for term in self.terms for content in term.contents]

    def by_language(self) -> dict[str, list[Term]]:
        """Mainland first, since some readers take the first language for the source. No label comes twice."""
        found: dict[str, dict[str, Term]] = defaultdict(dict)
        for term in sorted(self.terms, key=lambda term: term.region not in (None, "CN")):
            found[term.language].setdefault(term.label, term)
        return {language: list(terms.values()) for language, terms in found.items()}


def meanings(selection: Selection) -> list[Meaning]:
    """A concept or an `=` line is one meaning. On any other line, each word is its own."""
    is_shared = pl.col("is_concept") | pl.col("line").str.ends_with("=")
    line_id = pl.col("line").str.head(7) + pl.when(is_shared).then(pl.lit("")).otherwise(
        "-" + pl.col("identity").str.encode("hex")
    )
    rows = selection.terms.with_columns(
        pl.col("word", "spelling", "gloss", "source").str.replace_all(_NOT_IN_XML, " "),
        key=pl.when("is_concept").then("line").otherwise(line_id),
    ).select(
        *("key", "is_concept", "code", "head", "pos", "gloss"),
        *("identity", "word", "spelling", "region", "status", "confidence"),
        pl.when("is_model_labelled").then(pl.col("source") + " (model-labelled)").otherwise("source"),
        pl.col("region")
        .replace_strict(
            {region: language(region) for region in selection.terms["region"].drop_nulls().unique()},
            default=script_language(selection),
            return_dtype=pl.String,
        )
        .alias("language"),
        label="word" if selection.is_traditional else "spelling",
    )
    contents = _contents(selection)
    found: dict[str, Meaning] = {}
    for row in rows.iter_rows():
        key, is_concept, identity, region = row[0], row[1], row[6], row[9]
        if key not in found:
            found[key] = Meaning(f"concept-{_safe(key)}" if is_concept else key, *row[1:6])
        found[key].terms.append(Term._make((*row[6:], contents.get((region, identity), []))))
    return list(found.values())


def language(region: str) -> str:
    """A BCP 47 tag. A region that is not named like a country is for private use."""
    if re.fullmatch("[A-Z]{2}", region):
        return f"zh-{region}"
    return "-".join(["zh-x", *re.findall("[a-z0-9]{1,8}", region.lower())])


def script_language(selection: Selection) -> str:
    """The tag of what belongs to no region."""
    return "zh-Hant" if selection.is_traditional else "zh-Hans"


def _safe(name: str) -> str:
    return _NOT_IN_ID.sub(lambda match: f"_{ord(match[0]):x}_", name)


def _contents(selection: Selection) -> dict[tuple[str | None, str], list[Content]]:
    """By region and identity. An original word has no region, and gets what was written for any."""
    rows = selection.db.frame("output/contents", regions=selection.regions).with_columns(
        pl.col("definition", "pronunciation").str.replace_all(_NOT_IN_XML, " "),
        pl.col("examples").list.eval(pl.element().str.replace_all(_NOT_IN_XML, " ")),
    )
    found = defaultdict(list)
    for region, word, *written in rows.iter_rows():
        for key in ((region, word), (None, word)):
            found[key].append(Content(region, language(region), *written))
    return found
