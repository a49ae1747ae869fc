"""The chain from a file to its sentences: decode, take out of the container, clean, tell the layout."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import polars as pl

from pylex.errors import PylexError
from pylex.reading import fields, formats, layouts
from pylex.reading.account import Account, warn_of_skipped
from pylex.reading.cleaning import clean
from pylex.reading.containers import NEVER_WRAPPED
from pylex.reading.formats import Format, NotTextError
from pylex.reading.passages import LINES, Passage
from pylex.reading.text import BLOCK, Source, blocks, encoding_of
from pylex.text.script import count_han

SENTENCE = pl.Schema(
    {**layouts.SENTENCE, "tagset": pl.String(), "document": pl.UInt32(), "record": pl.String()}
)


@dataclass(frozen=True)
class CorpusFile:
    source: Source
    input_format: str | None = None
    text_field: str | None = None
    is_named: bool = True  # false for a file that was only found in a folder, glob or archive
    tagset: str | None = None
    account: Account = field(default_factory=Account, compare=False)  # filled as the file is read

    def batches(self) -> Iterator[pl.DataFrame]:
        """Sentences with the columns of `SENTENCE`. Raw text has no `lengths`."""
        han = kana = letters = 0
        for batch in self._sentences():
            sample = "".join(batch["text"].gather_every(1 + len(batch) // 200))
            han += count_han(sample)
            kana += len(re.findall("[\u3041-\u30fa\uac00-\ud7a3]", sample))
            letters += len(re.findall(r"[^\W\d]", sample))
            if len(batch):
                yield batch.select(
                    (pl.col(name) if name in batch.columns else pl.lit(None)).cast(dtype).alias(name)
                    for name, dtype in SENTENCE.items()
                ).with_columns(pl.col("document").replace(0, None))
        if not han or han < 0.05 * letters or kana > han / 2:
            raise NotTextError(self.source.name, "holds no Chinese text." if letters else "holds no text.")

    def _sentences(self) -> Iterator[pl.DataFrame]:
        chosen, layout = formats.requested(self.input_format)
        chosen = chosen or formats.recognise(self.source, by_content=layout is None)
        if chosen is formats.TEXT and self.text_field:
            chosen = formats.FIELDS
        self.account.note("format", chosen.name)
        if not chosen.is_binary:
            self.account.note("encoding", encoding_of(self.source).replace("_", "-"))
        layout = chosen.name if chosen.name in layouts.LAYOUTS else layout
        return layouts.sentences(
            self.source, map(_cleaned, self._lines(chosen)), layout, self.account, self.tagset
        )

    def _lines(self, chosen: Format) -> Iterator[pl.DataFrame]:
        source, account = self.source, self.account
        if chosen.records:
            records = chosen.records(source, account)
            may_ask = chosen is not formats.FIELDS
            return _gather(fields.passages(source, records, self.text_field, account, may_ask=may_ask))
        if chosen.passages:
            marks = {"is_whole": True} if chosen.name in NEVER_WRAPPED else {}
            return (batch.with_columns(**marks) for batch in _gather(chosen.passages(source, account)))
        return (_split(*block) for block in blocks(source))


def read_all(files: list[CorpusFile], finished: set[int]) -> Iterator[tuple[int, pl.DataFrame]]:
    """Every batch, with its file's index. A file that is not skipped goes into `finished` at its end."""
    skipped = []
    for index, file in enumerate(files):
        try:
            yield from ((index, batch) for batch in file.batches())
            finished.add(index)
        except NotTextError as error:
            if file.is_named:
                raise
            skipped.append(str(error))
    warn_of_skipped(skipped)
    if not finished:
        raise PylexError("none of the files holds Chinese text.")


def _split(first: int, block: str) -> pl.DataFrame:
    return pl.Series("text", [block]).str.split("\n")[0].to_frame("text").with_row_index("line", first)


def _gather(passages: Iterable[Passage]) -> Iterator[pl.DataFrame]:
    """Batches that end where a document does, unless it is very long."""
    batch: list[Passage] = []
    size = 0
    for passage in passages:
        if size >= BLOCK and (passage.document != batch[-1].document or size >= 2 * BLOCK):
            yield _frame(batch)
            batch, size = [], 0
        batch.append(passage)
        size += len(passage.text) + 1
    if batch:
        yield _frame(batch)


def _frame(batch: list[Passage]) -> pl.DataFrame:
    return pl.DataFrame(dict(zip(LINES, map(list, zip(*batch, strict=True)), strict=True)), LINES)


def _cleaned(batch: pl.DataFrame) -> pl.DataFrame:
    if "tokens" in batch.columns:
        batch = batch.with_columns(pl.col("tokens").list.eval(clean(pl.element())))
    return batch.with_columns(text=clean(pl.col("text")))
