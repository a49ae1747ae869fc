"""Telling raw lines from segmented and tagged ones, and making sentences of each."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

import polars as pl

from pylex.errors import PylexError
from pylex.parallel import thread_map
from pylex.reading import annotated, conllu, raw, spacing, wraps
from pylex.reading.account import Account
from pylex.reading.text import Source
from pylex.text import tags

LAYOUTS = ["raw", "segmented", "tagged", "sinica", "conllu"]
NO_TAGSET = "none"
SENTENCE = pl.Schema(
    {
        "line": pl.UInt32(),
        "text": pl.String(),
        "lengths": pl.List(pl.UInt16),
        "tags": pl.String(),
        "heads": pl.List(pl.UInt16),
        "relations": pl.String(),
    }
)
_PLACES = ["document", "record"]
_SAMPLE = 300  # lines of each batch
_SMALL = 50_000  # bytes of lines that say too little about their layout
_Job = Callable[[], pl.DataFrame]


def sentences(
    source: Source,
    batches: Iterator[pl.DataFrame],
    layout: str | None,
    account: Account,
    tagset: str | None = None,
) -> Iterator[pl.DataFrame]:
    """Lines to batches with the columns of `SENTENCE`, `tagset`, and `document` and `record` where given.

    `layout` is one of `LAYOUTS`. It and `tagset` are told from the text if they are None.
    """
    tagset = _named_tagset(tagset)
    if (first := next(batches, None)) is None:
        return
    batches = chain([first], batches)
    is_trees = layout == "conllu" or (
        layout is None and first["text"].head(50).str.contains(conllu.FIRST_TOKEN).any()
    )
    if is_trees:
        account.note("layout", "conllu")
        found = conllu.sentences(source, batches, account)
    else:
        plans = (_jobs(source, lines, layout, account) for lines in _whole_paragraphs(batches))
        found = thread_map(_run, plans)
    for batch in found:
        if batch.is_empty():
            continue
        batch = batch.select(
            *(
                (pl.col(name) if name in batch else pl.lit(None)).cast(dtype).alias(name)
                for name, dtype in SENTENCE.items()
            ),
            *(name for name in _PLACES if name in batch),
        )
        if batch["tags"].null_count() < len(batch):
            tagset = tagset or _tagset(source, batch.drop_nulls("tags"), is_trees)
            account.note("tag set", tagset)
        name = pl.lit(None if tagset == NO_TAGSET else tagset, pl.String)
        yield batch.with_columns(tagset=pl.when(pl.col("tags").is_not_null()).then(name))


def _named_tagset(name: str | None) -> str | None:
    if name is None:
        return None
    found, choices = tags.ALIASES.get(name.lower(), name.lower()), [*tags.tagset_names(), NO_TAGSET]
    if found not in choices:
        raise PylexError(f"unknown tag set {name!r}. Choose from {', '.join(choices)}.")
    return found


def _tagset(source: Source, tagged: pl.DataFrame, is_trees: bool) -> str:
    sample = tagged["tags"].gather_every(1 + len(tagged) // _SAMPLE)
    given = [tag for tag in sample.str.join(" ").item().split() if tag != annotated.NO_TAG]
    best = tags.recognise(given)
    strange = [tag for tag in given if not tags.belongs(best, tag)]
    if 2 * len(strange) < len(given):
        return best
    if is_trees or not given:  # the tokens are beyond doubt, and pylex can tag them
        return NO_TAGSET
    raise source.error(
        f"the tags {', '.join(list(dict.fromkeys(strange))[:5])} are of no tag set that pylex knows. "
        f"Name the nearest with --tagset ({', '.join(tags.tagset_names())}), "
        "or have pylex tag the words with "
        f"--tagset {NO_TAGSET}. If they are not tags, use --input-format raw.",
        tagged["line"][0],
    )


def _whole_paragraphs(batches: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """The same lines, regrouped so that no batch ends inside a wrapped sentence or is a small remainder."""
    held = next(batches)
    for following in batches:
        if following.estimated_size() < _SMALL and held.estimated_size() < 100 * _SMALL:
            held = pl.concat([held, following], how="diagonal_relaxed", rechunk=True)
            continue
        end = len(held) - wraps.unfinished(held["text"])
        yield held[:end]
        held = pl.concat([held[end:], following], how="diagonal_relaxed")
    yield held


def _run(jobs: list[_Job]) -> pl.DataFrame:
    parts = [job() for job in jobs] or [pl.DataFrame()]
    if len(parts) == 1:
        return parts[0]
    return pl.concat(parts, how="diagonal_relaxed").sort("order", maintain_order=True)


def _jobs(source: Source, lines: pl.DataFrame, layout: str | None, account: Account) -> list[_Job]:
    """Share the lines out among the layouts. Every guess is made here, and the jobs are pure."""
    jobs: list[_Job] = []

    def take(name: str, chosen: pl.Series, read: Callable[[pl.DataFrame], pl.DataFrame]) -> pl.DataFrame:
        if chosen.any():
            account.note("layout", name)
            jobs.append(partial(read, lines.filter(chosen)))
        return lines.filter(~chosen)

    lines = _one_line_a_row(lines).with_row_index("order")
    if lines["text"].str.contains_any(["://", "www."]).any():
        account.note("URLs", "removed")
    if "tokens" in lines and layout != "raw" and (layout or not spacing.are_characters(lines["tokens"])):
        lines = take(
            "given tokens", lines["tokens"].is_not_null(), partial(annotated.given_sentences, source)
        )
    lines = lines.drop("tokens", "tags", strict=False)

    chosen: pl.Series | None
    sample = _sample(lines)
    if layout != "raw" and (respaced := spacing.respace(lines["text"], sample, account)) is not None:
        lines = lines.with_columns(respaced)
        sample = _sample(lines)
    for name in ("tagged", "sinica", "segmented"):
        if layout == name:
            chosen = lines["text"].is_not_null()
        elif layout or lines.is_empty():
            continue
        elif name == "segmented":
            chosen = spacing.segmented_lines(lines["text"], sample)
        else:
            chosen = _tagged_lines(lines["text"], sample, name)
        if chosen is not None:
            lines = take(name, chosen, partial(annotated.sentences, source, layout=name))
            lines = lines.filter(pl.col("text").str.contains(r"\S"))
            sample = _sample(lines)

    if len(lines):
        account.note("layout", "raw")
        lines = lines.with_columns(spacing.close_up(lines["text"], sample, account))
        jobs.append(partial(raw.sentences, wraps.unwrap(lines, account)))
    return jobs


def _one_line_a_row(lines: pl.DataFrame) -> pl.DataFrame:
    if not lines["text"].str.contains("\n", literal=True).any():
        return lines
    text = pl.col("text")
    is_given = pl.col("tokens").is_not_null() if "tokens" in lines else pl.lit(False)
    whole = pl.when(is_given).then(text.str.replace_all("\n", " ")).otherwise(text)
    return lines.with_columns(whole.str.split("\n")).explode("text")


def _sample(lines: pl.DataFrame) -> pl.Series:
    # An odd step, so that titles and texts that take turns are both seen.
    sample = lines["text"].gather_every(len(lines) // _SAMPLE | 1)
    return sample.str.head(max(200, 30_000 // (1 + len(sample))))


def _tagged_lines(texts: pl.Series, sample: pl.Series, layout: str) -> pl.Series | None:
    """Which lines are tagged in this layout, or None if none in the sample is."""
    ending = rf"{annotated.TAG_ENDINGS[layout]}(?:\s|$)"
    seen = sample.str.count_matches(ending)
    if not seen.sum():
        return None
    sizes = sample.str.count_matches(r"\S+")
    is_chinese = sample.str.contains(spacing.CHARACTER)
    if seen.filter(is_chinese).sum() >= max(0.6 * float(sizes.filter(is_chinese).sum()), 1):
        chosen = texts.str.contains(rf"^\s*\S*{ending}")
        others = (~chosen).arg_true()
        return chosen.scatter(others, texts.gather(others).str.count_matches(ending) >= 2)

    # Among raw lines it takes more: 蘋果(AAPL) in a headline is no tagged word.
    def are_full(lines: pl.Series) -> pl.Series:
        count = lines.str.count_matches(ending)
        return (count >= 3) & (count >= 0.8 * lines.str.count_matches(r"\S+"))

    found = re.findall(ending, " ".join(sample.filter(are_full(sample) & is_chinese)))
    best = tags.recognise(found)
    return are_full(texts) if 2 * sum(tags.belongs(best, tag) for tag in found) > len(found) else None
