"""Adding corpora to the lexicon and taking them out."""

import hashlib
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polars as pl

from pylex.corpus import parser, segmenter
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.parallel import Mapper
from pylex.progress import bar, log
from pylex.reading.corpus_files import CorpusFile, NoChineseError
from pylex.text import tags

SHARD = 1_000_000  # characters
_PER_CORPUS = ["tokens", "word_counts", "pair_counts", "verb_uses"]


class _NothingNewError(Exception):
    """Takes back the sentences of files that were all stored before."""


def add(
    db: Database,
    files: list[CorpusFile],
    mapper: Mapper,
    *,
    region: str,
    domain: str | None,
    name: str | None,
    model: str | None = None,
) -> str | None:
    """Store the files as one corpus, in one transaction. Returns its name, or None if none of them is new."""
    try:
        with db.transaction():
            return _store(db, files, mapper, region, domain, name, model)
    except _NothingNewError:
        return None


def _store(
    db: Database,
    files: list[CorpusFile],
    mapper: Mapper,
    region: str,
    domain: str | None,
    name: str | None,
    model: str | None,
) -> str:
    corpus_id = db.value("select coalesce(max(corpus_id), 0) + 1 from corpora")
    first_source = db.value("select coalesce(max(source_id), 0) + 1 from sources")
    sentence_id = db.value("select coalesce(max(sentence_id), 0) + 1 from sentences")
    digests: dict[int, str] = {}
    shards = _shards(_batches(dict(enumerate(files, first_source)), digests))
    for number, shard in enumerate(bar(mapper(partial(prepare, model=model), shards), "Reading", "shards")):
        db.append("corpus/sentences", shard=shard, corpus_id=corpus_id, number=number, first_id=sentence_id)
        sentence_id += len(shard)

    holders = {row["digest"]: row["name"] for row in db.rows("corpus/known_sources", region=region)}
    new = {}
    for source_id, file in enumerate(files, first_source):
        digest = digests.get(source_id)
        if digest in holders:
            log.warning("Skipped %s: its text is already in %s.", file.source.name, holders[digest])
        elif digest:
            holders[digest], new[source_id] = file.source.name, file.source.name
    if not digests:
        raise PylexError("none of the files holds Chinese text.")
    if not new:
        raise _NothingNewError

    name = _free_name(db, name, files)
    sources = pl.DataFrame(
        {"source_id": list(new), "path": list(new.values()), "digest": [digests[i] for i in new]}
    )
    db.insert("sources", sources.with_columns(corpus_id=corpus_id))
    if len(new) < len(files):
        db.run("corpus/drop_skipped", corpus_id=corpus_id)
    db.append("corpus/corpora", corpus_id=corpus_id, name=name, region=region, domain=domain, parser=model)
    return name


def remove(db: Database, name: str) -> None:
    corpus_id = db.value("select corpus_id from corpora where name = ?", name)
    if corpus_id is None:
        names = ", ".join(db.column("select name from corpora order by name")) or "none"
        raise PylexError(f"there is no corpus named {name!r}. The corpora are: {names}.")
    with db.transaction():
        clear_analysis(db, corpus_id)
        for table in ("sentences", "sources", "corpora"):
            db.delete(table, corpus_id=corpus_id)
        db.delete("stages", stage=f"tokens {corpus_id}")


def clear_analysis(db: Database, corpus_id: int) -> None:
    for table in _PER_CORPUS:
        db.delete(table, corpus_id=corpus_id)


def prepare(shard: pl.DataFrame, model: str | None = None) -> pl.DataFrame:
    """Give raw sentences their first cut and, with a parser model, a sample of them their trees."""
    shard = shard.with_columns(is_raw=pl.col("lengths").is_null())
    if shard["is_raw"].any():
        raw = shard.with_row_index().filter("is_raw")
        raw = raw.with_columns(lengths=pl.Series(segmenter.cut(raw["text"].to_list())))
        shard = pl.concat([raw, shard.with_row_index().filter(~pl.col("is_raw"))]).sort("index").drop("index")
    return parser.parse_sample(shard, model) if model else shard


def _batches(files: dict[int, CorpusFile], digests: dict[int, str]) -> Iterator[pl.DataFrame]:
    """Every file's sentences. The digest of each file that was read to its end goes into `digests`."""
    for source_id, file in files.items():
        digest, tagset = hashlib.sha256(), None
        try:
            for batch in file.batches():
                digest.update(batch["text"].str.join("").item().encode())
                if tagset is None and (sample := batch["tags"].head(300).str.join(" ").item()):
                    tagset = tags.recognise(sample.split())
                yield batch.with_columns(
                    source_id=pl.lit(source_id, pl.Int32), tagset=pl.lit(tagset, pl.String)
                )
            digests[source_id] = digest.hexdigest()
        except NoChineseError as error:
            if file.is_named:
                raise
            log.warning("Skipped %s", error)


def _shards(batches: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Regroup sentences into shards of about `SHARD` characters, however large or small the files are."""
    waiting: list[pl.DataFrame] = []
    size = 0
    for batch in batches:
        reach = batch["text"].str.len_chars().cast(pl.Int64).cum_sum()
        while size + reach[-1] >= SHARD:
            taken = int(reach.search_sorted(SHARD - size)) + 1
            yield pl.concat([*waiting, batch[:taken]], rechunk=True)
            batch, reach, waiting, size = batch[taken:], reach[taken:] - reach[taken - 1], [], 0
            if batch.is_empty():
                break
        else:
            waiting.append(batch)
            size += reach[-1]
    if waiting:
        yield pl.concat(waiting, rechunk=True)


def _free_name(db: Database, name: str | None, files: list[CorpusFile]) -> str:
    taken = set(db.column("select name from corpora"))
    if name in taken:
        raise PylexError(f"a corpus named {name!r} exists. Choose another --name, or remove that one first.")
    if name:
        return name
    path = Path(files[0].source.name)
    stem = (
        path.absolute().parent.name
        if not files[0].is_named
        else re.sub(r"(\.\w+)?(\.gz)?$", "", path.name, count=1)
    )
    candidates = [stem or "corpus", *(f"{stem}-{number}" for number in range(2, len(taken) + 3))]
    return next(candidate for candidate in candidates if candidate not in taken)
