"""Text that comes with its own segmentation or tags, to sentences."""

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc

from pylex.reading.raw import LATIN, MAX_SENTENCE, URL
from pylex.reading.text import Source
from pylex.text.script import HAN

MAX_TOKEN = 2000  # characters
NO_TAG = "_"

# PKU, Penn and Stanford write 词/n, 词_NN-SHORT, 词#NN and [甲/ns 乙/n]nt.
# Sinica writes 詞(Na) and 詞(VC)[+nom].
TAG_ENDINGS = {
    "tagged": r"[/_#|]([A-Za-z][A-Za-z0-9]*(?:-[A-Za-z]+|_[0-9]+)*|-NONE-)(?:\]/?[A-Za-z]*)?",
    "sinica": r"\(([A-Za-z][A-Za-z0-9_-]*)\)(?:\[[^\]\s]*\])?",
}
# The word is empty where a space was tagged.
_WORDS = {"tagged": r"(?:\[?(.+?)(?:\{[a-z0-9]+\})?)?", "sinica": "(.+)?"}
_CUT_URL = r"https? ?: ?/ ?/ ?[0-9A-Za-z]+(?:(?: ?[_.~:/?#&=%-])+ ?[0-9A-Za-z]+)*"  # as a segmenter leaves it
_LINE_ID = r"^\d{8}-\d\d-\d{3}-\d{3}(/m)?$"
_FULL_STOPS = ["。", "！", "？", "!", "?"]
_CLOSERS = [*_FULL_STOPS, "”", "’", "」", "』", "）", ")"]


def sentences(source: Source, lines: pl.DataFrame, layout: str) -> pl.DataFrame:
    """Lines of tokens between spaces, as rows with `text`, `lengths` and, if tagged, `tags`."""
    texts = lines["text"].str.replace_all(_CUT_URL, " ") if layout == "segmented" else lines["text"]
    split = pc.utf8_split_whitespace(texts.rechunk().to_arrow())
    encoded = split.flatten().dictionary_encode()
    # Each distinct token is parsed once.
    types = _parse(pl.Series("token", encoded.dictionary, pl.String), layout)
    return _sentences(
        source, lines, types, encoded.indices.to_numpy(), pc.list_parent_indices(split).to_numpy()
    )


def given_sentences(source: Source, lines: pl.DataFrame) -> pl.DataFrame:
    """The same for lines with a list of `tokens`, and perhaps one of `tags`."""
    given = pl.col("tags") if "tags" in lines else pl.lit(None)
    lines = lines.with_columns(tags=given.cast(pl.List(pl.String)))
    if len(uneven := lines.filter(pl.col("tags").list.len() != pl.col("tokens").list.len())):
        problem = (
            "the tokens and their tags differ in number. To use the text alone, give --input-format raw."
        )
        raise source.error(problem, uneven["line"][0])
    parts = []
    for (is_tagged,), part in lines.group_by(pl.col("tags").is_not_null().alias("is_tagged")):
        lists = {"word": "tokens", "tag": "tags"} if is_tagged else {"word": "tokens"}
        types = part.select(**lists).with_row_index("row").explode(list(lists))
        types = types.with_columns(
            pl.col("word").fill_null("").str.replace_all(r"\s+", " ").str.strip_chars()
        )
        if is_tagged:
            types = types.with_columns(pl.col("tag").str.replace_all(r"\s", "").replace("", None))
        rows = types["row"].to_numpy()
        parts.append(_sentences(source, part.drop("tokens", "tags"), types, np.arange(len(types)), rows))
    return pl.concat(parts, how="diagonal").sort("order", maintain_order=True)


def _parse(tokens: pl.Series, layout: str) -> pl.DataFrame:
    """`word` and, if tagged, `tag`. The word is empty for what is no text, and null if its tag is missing."""
    token = pl.col("token")
    types = tokens.to_frame().with_columns(word=token)
    if layout in TAG_ENDINGS:
        parts = token.str.extract_groups(f"^{_WORDS[layout]}{TAG_ENDINGS[layout]}$").struct
        word, tag = pl.col("word"), pl.col("tag")
        is_chinese = token.str.contains(f"[{HAN}]")
        types = types.with_columns(word=parts[0], tag=parts[1]).with_columns(
            word=pl.when((tag == "-NONE-") & ~is_chinese)
            .then(pl.lit(""))
            .when(tag.is_not_null())
            .then(word.fill_null(""))
            .when(~is_chinese)  # taggers keep New York together, and only its last word has the tag
            .then(token)
        )
    return types.with_columns(word=pl.when(token.str.contains(_LINE_ID)).then(pl.lit("")).otherwise("word"))


def _sentences(
    source: Source, lines: pl.DataFrame, types: pl.DataFrame, index: np.ndarray, row: np.ndarray
) -> pl.DataFrame:
    """Each token is the row `index` of `types`, and stands in the row `row` of `lines`."""
    word = pl.col("word")
    types = pl.concat(
        [types.with_columns(word.str.replace_all(URL, "")), pl.DataFrame({"word": [" "]})], how="diagonal"
    )

    def of_tokens(value: pl.Expr) -> np.ndarray:
        return types.select(value).to_series().to_numpy().take(index)

    if not (is_kept := of_tokens(word.ne_missing(""))).all():
        index, row = index[is_kept], row[is_kept]
    ends_latin, starts_latin = (
        of_tokens(word.str.contains(edge).fill_null(False)) for edge in (f"{LATIN}$", f"^{LATIN}")
    )
    is_pause = of_tokens(word.is_in([",", ";"]).fill_null(False))  # fine, thanks; but 3,000
    ends_latin = ends_latin | (
        is_pause & np.roll(of_tokens(word.str.contains("[A-Za-z]$").fill_null(False)), 1)
    )
    if len(gaps := np.flatnonzero(ends_latin[:-1] & starts_latin[1:] & (row[:-1] == row[1:])) + 1):
        index, row = np.insert(index, gaps, len(types) - 1), np.insert(row, gaps, row[gaps])

    lengths = of_tokens(word.str.len_chars().fill_null(MAX_TOKEN + 1))
    if lengths.max(initial=0) > MAX_TOKEN:
        at = int((lengths > MAX_TOKEN).argmax())
        token = types.row(int(index[at]), named=True)
        problem = "has no tag" if token["word"] is None else f"is longer than {MAX_TOKEN} characters"
        raise source.error(
            f"the token {(token['word'] or token['token'])[:30]!r} {problem}. Mend it, or name the file's "
            "layout with --input-format (raw, segmented, tagged or sinica).",
            lines["line"][int(row[at])],
        )

    is_stop, is_closer = (of_tokens(word.is_in(marks).fill_null(False)) for marks in (_FULL_STOPS, _CLOSERS))
    starts = _sentence_starts(row, is_stop, is_closer, lengths)
    offsets = pa.array(np.append(starts, len(index)), pa.int32())

    def joined(column: str, separator: str) -> pl.Series:
        values = types[column].fill_null(NO_TAG).rechunk().to_arrow().cast(pa.string()).take(index)
        return pl.Series(pc.binary_join(pa.ListArray.from_arrays(offsets, values), separator))

    return lines.drop("text")[row[starts]].with_columns(
        text=joined("word", ""),
        lengths=pl.Series(pa.ListArray.from_arrays(offsets, lengths.astype(np.uint16))),
        **({"tags": joined("tag", " ")} if "tag" in types else {}),
    )


def _sentence_starts(
    row: np.ndarray, is_stop: np.ndarray, is_closer: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """A sentence starts with a line, after a full stop and the marks that close it, or when too long."""
    is_start = np.append(True, row[1:] != row[:-1])[: len(row)]
    closers = np.flatnonzero(is_closer)
    run = np.cumsum(np.diff(closers, prepend=-2) > 1)
    ends = closers[np.isin(run, run[is_stop[closers]]) & (np.diff(run, append=0) != 0)]
    is_start[ends[ends + 1 < len(row)] + 1] = True
    before = np.cumsum(lengths, dtype=np.int64) - lengths
    if np.diff(before[is_start], append=before[-1:]).max(initial=0) >= MAX_SENTENCE:
        piece = (before - np.maximum.accumulate(np.where(is_start, before, 0))) // MAX_SENTENCE
        is_start[1:] |= piece[1:] > piece[:-1]
    return np.flatnonzero(is_start)
