"""Joining lines that were broken at a margin, and no others."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np
import polars as pl

from pylex.reading.account import Account
from pylex.reading.raw import space_between

_CLOSERS = "。！？!?…：:；;.”’」』）)】]"
_FINISHED = r"[。！？][”’」』）)]*\s*$"
_INDENT = re.compile(r"\u3000| {2}|\t")
_PAGE_NUMBER = re.compile(r"[-–—─ ]*\d{1,5}[-–—─ ]*|第 ?\d+ ?[页頁]")
_FULL = 0.75  # of the margin: indented passages are narrower
_NARROW, _WIDE, _PAGE = 40, 50, 170  # columns, of which a Chinese character takes two


def unfinished(texts: pl.Series) -> int:
    """How many lines at the end may belong to a sentence that goes on."""
    return texts.tail(100).reverse().str.contains(_FINISHED).arg_max() or 0


def unwrap(lines: pl.DataFrame, account: Account) -> pl.DataFrame:
    """A row per paragraph, in those documents that are hard-wrapped."""
    if "is_whole" in lines:  # the container knows where its paragraphs end
        return lines
    if not _may_be_wrapped(lines):
        return lines
    shapes = _shapes(lines)
    margins = _margins(shapes)
    if not margins:
        return lines
    account.note("hard wraps", "joined")
    shapes = shapes.with_columns(
        margin=pl.col("part").replace_strict(margins, default=None, return_dtype=pl.Float64)
    )
    wrapped = shapes.drop_nulls("margin")
    starts, texts = _paragraphs(wrapped, account)
    joined = lines[starts].with_columns(text=pl.Series(texts, dtype=pl.String))
    return pl.concat([joined, lines[shapes.filter(pl.col("margin").is_null())["row"]]]).sort("order")


def _may_be_wrapped(lines: pl.DataFrame) -> bool:
    """A quick look, which spares most plain text the measuring of every line."""
    if len(lines) < 1000 or "document" in lines:
        return len(lines) > 1 and lines["text"].str.contains("。", literal=True).any()
    sample = [text.rstrip() for text in lines["text"].gather_every(len(lines) // 500 | 1) if "。" in text]
    return 5 * sum(text[-1] not in _CLOSERS for text in sample) > len(sample)


def _shapes(lines: pl.DataFrame) -> pl.DataFrame:
    """The lines that are not blank, each with its `part`: a document or record, which no join leaves."""
    text, places = pl.col("text"), [name for name in ("document", "record") if name in lines]
    part, is_closed = pl.col("part"), pl.col("is_closed")
    has_stop = pl.col("has_stop")
    return (
        lines.lazy()
        .select("line", text.str.strip_chars_end(), part=pl.struct(places).rle_id() if places else 0)
        .with_row_index("row")
        .filter(text != "")
        .with_columns(
            is_closed=text.str.tail(1).is_in(list(_CLOSERS)),
            has_stop=text.str.contains("。", literal=True),
            goes_on=(part == part.shift(-1)).fill_null(False),
        )
        .with_columns(
            # Headlines also end without a full stop, but they hold none either.
            is_broken=~is_closed
            & pl.col("goes_on")
            & (has_stop | (has_stop.shift(-1, fill_value=False) & text.str.contains("，", literal=True)))
        )
        .collect()
    )


def _width() -> pl.Expr:
    return (pl.col("text").str.len_chars() + pl.col("text").str.len_bytes()) / 2


def _margins(shapes: pl.DataFrame) -> dict[int, float]:
    """The width at which each wrapped part was broken. One that is too short to tell follows the others."""
    counts = shapes.group_by("part").agg(pl.sum("is_broken", "has_stop"), size=pl.len())
    if not counts.select((pl.col("is_broken") > pl.col("has_stop") / 4).any()).item():
        return {}
    shapes = shapes.with_columns(width=_width(), everything=0)
    fitted = _fitted(shapes, "part")
    if len(fitted) < 0.2 * len(counts.filter(pl.col("size") > 1)):
        # Where wraps are the exception, one or two lines that fit a margin do so by chance.
        return dict(fitted.filter(pl.col("broken") >= 3).select("part", "margin").iter_rows())
    margins = dict(fitted.select("part", "margin").iter_rows())
    if len(counts) > 1:
        widest = shapes.group_by("part").agg(pl.max("width"))
        for margin in _fitted(shapes.filter(pl.col("is_broken").any().over("part")), "everything")["margin"]:
            margins = dict.fromkeys(widest.filter(pl.col("width") <= 1.25 * margin)["part"], margin) | margins
    return margins


def _fitted(shapes: pl.DataFrame, group: str) -> pl.DataFrame:
    """The groups whose broken lines end near one margin, with that margin."""
    width, margin, is_broken, is_closed = (
        pl.col("width"),
        pl.col("margin"),
        pl.col("is_broken"),
        pl.col("is_closed"),
    )
    broken = pl.col("broken")
    # What follows a full line ends its sentence in prose. In subtitles and chat it is one more open line.
    is_last = is_broken.shift(fill_value=False) & (width < _FULL * margin)
    return (
        shapes.with_columns(margin=pl.when(is_broken).then(width).median().over(group))
        .drop_nulls("margin")
        .with_columns(is_last=is_last)
        .group_by(group)
        .agg(
            margin.first(),
            broken=is_broken.sum(),
            stops=pl.sum("has_stop"),
            near=(is_broken & width.is_between(0.8 * margin, 1.25 * margin)).sum(),
            exact=(is_broken & ((width - margin).abs() <= 2)).sum(),
            wider=(width > 1.5 * margin).mean(),
            widest=width.max(),
            loose_ends=(pl.col("is_last") & ~is_closed).sum(),
            closed=is_closed.sum(),
        )
        .filter(
            3 * broken >= pl.col("stops"),
            pl.col("near") >= 0.7 * broken,
            pl.col("wider") <= 0.02,
            pl.col("loose_ends") <= 0.3 * broken,
            (broken >= 3)
            | ((pl.col("closed") > 0) & (pl.col("widest") <= 1.15 * margin) & (margin <= _PAGE)),
            # The narrower the lines, the more easily they agree by chance.
            (margin >= _WIDE)
            | ((margin >= _NARROW) & (broken >= 2))
            | ((broken >= 3) & (pl.col("exact") >= 0.8 * broken)),
        )
        .select(group, "margin", "broken")
    )


def _paragraphs(shapes: pl.DataFrame, account: Account) -> tuple[list[int], list[str]]:
    """Each paragraph's first row and text. A full line is joined with the next, across the end of a page."""
    shapes = shapes.with_columns(
        is_full=_width() >= _FULL * pl.col("margin"), is_finished=pl.col("text").str.contains(_FINISHED)
    )
    texts = shapes["text"].str.strip_chars().to_list()
    repeats = Counter(texts)
    is_number = np.array([bool(_PAGE_NUMBER.fullmatch(text)) for text in texts])
    is_head = _running_heads(texts, is_number) & ~shapes["text"].str.contains("[，。！？]").to_numpy()
    is_page = is_number & (np.roll(is_head, 1) | np.roll(is_head, -1))
    paragraphs: dict[int, list[str]] = {}
    current: list[str] = []
    columns = shapes.select("row", "line", "text", "is_full", "is_closed", "is_finished", "goes_on")
    for at, (row, line, written, is_full, is_closed, is_finished, goes_on) in enumerate(columns.iter_rows()):
        text = texts[at]
        if is_head[at] or is_page[at] or (current and is_number[at]):
            account.leave_out("running heads and page numbers", text, line)
        elif current and not is_full and not is_closed and repeats[text] >= 3 and len(text) >= 6:
            paragraphs[row] = [text]  # perhaps a running head, so the sentence goes on after it
        else:
            if current and not (_INDENT.match(written) and current[-1].endswith(("：", "；", ":", ";"))):
                current += [space_between(current[-1], text), text]
            else:
                current = paragraphs[row] = [text]
            current = current if is_full and not is_finished else []
        current = current if goes_on else []
    return list(paragraphs), ["".join(parts) for parts in paragraphs.values()]


def _running_heads(texts: list[str], is_number: np.ndarray) -> np.ndarray:
    """Lines that stand beside three or more page numbers, and seldom anywhere else."""
    pages = {
        (texts[at], texts[other])
        for pair in pairwise(range(len(texts)))
        for at, other in (pair, pair[::-1])
        if is_number[other] and not is_number[at]
    }
    beside, repeats = Counter(text for text, _ in pages), Counter(texts)
    return np.array([beside[text] >= max(3, 0.8 * repeats[text]) for text in texts])
