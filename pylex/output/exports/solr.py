"""Synonyms for Solr and Elasticsearch: a rule for each concept and each `=` line. Rules are never merged."""

from itertools import combinations
from pathlib import Path

import polars as pl

from pylex.output import templates
from pylex.output.exports.selection import Selection
from pylex.output.exports.traditional import STANDARDS
from pylex.progress import log

# Lucene refuses the whole file if its analyzer drops a token of one word. SmartChineseAnalyzer drops
# punctuation, among which it counts 々 and 〇, and CJKAnalyzer drops these English words.
_PUNCTUATION = r"[\p{P}\p{S}々〇]"
_STOP_WORD = (
    "(?i)(?:^|[^a-z0-9])(?:a|and|are|as|at|be|but|by|for|if|in|into|is|it|no|not|of|on|or|s|such|t|that|the"
    "|their|then|there|these|they|this|to|was|will|with|www)(?:$|[^a-z0-9])"
)
_PAUSE = r"\b[，、；：·・‧•]\b"  # the words on both sides are found as well without it


def write(selection: Selection, path: Path) -> None:
    forms = _loadable(_forms(selection))
    is_synonym = pl.col("is_concept") | pl.col("line").str.ends_with("=")
    synonyms = forms.filter(is_synonym)
    # Any other word is only the same as itself in another script. 面 and 麵 are not always that.
    alone = forms.filter(~is_synonym & pl.col("is_plain"))
    lacking = alone.join(synonyms, ["identity", "form"], "anti")
    alone = alone.join(lacking, "identity", "semi", maintain_order="left").select("form", line="identity")
    unlinked = selection.db.frame("output/unlinked")
    rules = (
        pl.concat([_split(synonyms, unlinked), alone.select("line", "form")])
        .with_columns(pl.col("form").str.replace_all(r"[\\,]|=>|^#", r"\$0"))
        .group_by("line", maintain_order=True)
        .agg(pl.col("form").unique(maintain_order=True))
        .filter(pl.col("form").list.len() > 1)
        .select(pl.col("form").list.join(", ").unique(maintain_order=True))
    )
    templates.write("exports/solr.txt", path, credits=selection.credits(), rules=rules.to_series().to_list())


def _forms(selection: Selection) -> pl.DataFrame:
    """A row for each way to write each word of each line."""
    terms = selection.terms
    speller = selection.speller(terms)
    regions = [region for region in selection.regions or ["TW", "HK"] if region in STANDARDS]
    written = pl.concat_list("word", "spelling", *(pl.lit(speller.spellings(region)) for region in regions))
    return (
        terms.select("line", "identity", "status", "is_concept", form=written, is_plain=speller.is_plain())
        .explode("form")
        .unique(["line", "identity", "form"], keep="first", maintain_order=True)
    )


def _loadable(forms: pl.DataFrame) -> pl.DataFrame:
    """Without the words that would stop the file from loading, unless a person asked for them."""
    forms = forms.with_columns(pl.col("form").str.replace_all(_PAUSE, " "))
    is_risky = pl.col("form").str.normalize("NFKC").str.contains(f"{_PUNCTUATION}|{_STOP_WORD}")
    forms = forms.with_columns(is_risky=is_risky).filter(
        ~pl.col("is_risky") | pl.col("status").eq("accepted")
    )
    if kept := forms.filter("is_risky")["form"].unique(maintain_order=True).to_list():
        log.warning(
            "An analyzer that drops punctuation or English stop words may refuse the file over: %s",
            " ".join(kept),
        )
    return forms


def _split(forms: pl.DataFrame, unlinked: pl.DataFrame) -> pl.DataFrame:
    """Replace each line that holds an unlinked pair by rules that link all its other pairs."""
    apart = {frozenset(pair) for pair in unlinked.iter_rows()}
    clashes = forms.join(unlinked, "identity").join(
        forms, left_on=["line", "other"], right_on=["line", "identity"], how="semi"
    )
    parts = [forms.join(clashes, "line", "anti", maintain_order="left")]
    for line, clashing in sorted(clashes.group_by("line").agg(pl.col("identity").unique().sort()).rows()):
        pairs = [pair for pair in combinations(clashing, 2) if frozenset(pair) not in apart]
        words, identity = forms.filter(line=line), pl.col("identity")
        parts += [
            words.filter(~identity.is_in(clashing) | identity.is_in(kept)).with_columns(
                line=pl.lit(f"{line} {number}")
            )
            for number, kept in enumerate([*([word] for word in clashing), *map(list, pairs)])
        ]
    return pl.concat(parts).select("line", "form")
