"""A user dictionary of the words that jieba lacks."""

from pathlib import Path

import polars as pl
import rjieba

from pylex.output import templates
from pylex.output.exports.selection import Selection

_TAGS = {"n": "n", "a": "a", "v": "v", "r": "d", "x": "x", "u": "nz"}
_LEAST_FREQUENCY = 3  # that of the rarest words in jieba's own dictionary


def write(selection: Selection, path: Path) -> None:
    """A word gets just the frequency that keeps it whole. More would cut the known words that hold it."""
    is_own = pl.col("status").is_in(["accepted", "proposed"]).any().over("identity")
    forms = (
        selection.terms.select("identity", "pos", is_own=is_own, form=pl.concat_list("word", "spelling"))
        .explode("form")
        .filter(~pl.col("form").str.contains(r"\s"))
        .unique("form", keep="first")
        # Shorter words come first, because adding one makes the longer words that hold it easier to cut.
        .sort(pl.col("form").str.len_chars(), "form")
    )
    segmenter, rows = rjieba.Jieba(), []
    for identity, pos, is_wanted, form in forms.iter_rows():
        # A known word is left alone, unless it is the user's own and jieba cuts it. It keeps its tag even so.
        is_known = segmenter.has_word(form)
        if is_known and not (is_wanted and len(segmenter.cut(form, False)) > 1):
            continue
        tag = None if is_known else _tag(segmenter, identity) or _TAGS[pos]
        frequency = segmenter.add_word(form, max(segmenter.suggest_freq(form), _LEAST_FREQUENCY), tag)
        rows.append((form, frequency, tag or _tag(segmenter, form) or _TAGS[pos]))
    templates.write("exports/jieba.txt", path, rows=rows)


def _tag(segmenter: rjieba.Jieba, word: str) -> str | None:
    tagged = segmenter.tag(word, False) if segmenter.has_word(word) else []
    return tagged[0][1] if len(tagged) == 1 else None
