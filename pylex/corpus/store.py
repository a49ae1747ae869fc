"""Adding corpora to the lexicon and taking them out."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from functools import partial

import polars as pl

from pylex.corpus import parser, segmenter
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.parallel import Mapper
from pylex.progress import bar, log
from pylex.reading import report
from pylex.reading.account import warn_of_skipped
from pylex.reading.corpus_files import CorpusFile, read_all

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
    default_name: str = "corpus",
) -> str | None:
    """Store the files as one corpus, in one transaction. Returns its name, or None if none of them is new."""
    name = name or _free_name(db, default_name or "corpus")
    try:
        with db.transaction():
            stored = _store(db, files, mapper, region, domain, name, model)
    except _NothingNewError:
        return None
    for line in report.understood(stored):
        log.info("%s", line)
    for line in report.left_out([file for file, _ in stored]):
        log.warning("%s", line)
    return name


def _store(
    db: Database,
    files: list[CorpusFile],
    mapper: Mapper,
    region: str,
    domain: str | None,
    name: str,
    model: str | None,
) -> list[tuple[CorpusFile, int]]:
    """The files that had something new, each with its number of stored sentences."""
    corpus_id = db.value("select coalesce(max(corpus_id), 0) + 1 from corpora")
    first_source = db.value("select coalesce(max(source_id), 0) + 1 from sources")
    sentence_id = db.value("select coalesce(max(sentence_id), 0) + 1 from sentences")
    digests: dict[int, str] = {}
    counts: Counter[int] = Counter()
    shards = _shards(_batches(files, first_source, digests, counts))
    for number, shard in enumerate(bar(mapper(partial(prepare, model=model), shards), "Reading", "shards")):
        db.append("corpus/sentences", shard=shard, corpus_id=corpus_id, number=number, first_id=sentence_id)
        sentence_id += len(shard)

    holders = {row["digest"]: row["name"] for row in db.rows("corpus/known_sources", region=region)}
    has_earlier_text = bool(holders)
    new, repeats = {}, []
    for source_id, file in enumerate(files, first_source):
        digest = digests.get(source_id)
        if digest in holders:
            repeats.append(f"{file.source.name}: its text is already in {holders[digest]}.")
        elif digest:
            holders[digest], new[source_id] = file.source.name, file
    warn_of_skipped(repeats)
    paths = [file.source.name for file in new.values()]
    sources = pl.DataFrame({"source_id": list(new), "path": paths, "digest": [digests[i] for i in new]})
    db.insert("sources", sources.with_columns(corpus_id=corpus_id))
    if has_earlier_text:
        counts -= _drop_stored_before(db, corpus_id, region, new, counts)
    stored = [(file, counts[source_id]) for source_id, file in new.items() if counts[source_id]]
    if not stored:
        raise _NothingNewError
    if db.value("select count(*) from corpora where name = ?", name):
        raise PylexError(f"a corpus named {name!r} exists. Choose another --name, or remove that one first.")
    if len(stored) < len(files):
        db.run("corpus/drop_skipped", corpus_id=corpus_id)
    db.append("corpus/corpora", corpus_id=corpus_id, name=name, region=region, domain=domain, parser=model)
    return stored


def _drop_stored_before(
    db: Database, corpus_id: int, region: str, files: dict[int, CorpusFile], counts: Counter[int]
) -> Counter[int]:
    """Of a file that has grown, keep what is new. Returns how many sentences each source lost."""
    rows = db.rows("corpus/drop_stored_before", corpus_id=corpus_id, region=region)
    dropped = Counter(row["source_id"] for row in rows)
    for source_id, count in dropped.items():
        name = files[source_id].source.name
        log.warning("Skipped %s sentences of %s: they were stored when it was added before.", count, name)
        if count == counts[source_id]:
            db.delete("sources", source_id=source_id)
        else:
            # It no longer stands for the whole file, which may be added again once the rest is removed.
            db.value(
                "update sources set digest = sha256(digest || ?) where source_id = ?", str(count), source_id
            )
    return dropped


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


def _batches(
    files: list[CorpusFile], first_source: int, digests: dict[int, str], counts: Counter[int]
) -> Iterator[pl.DataFrame]:
    """Every file's sentences. At the end, `digests` and `counts` hold those of each source that was read."""
    finished: set[int] = set()
    hashes = [hashlib.sha256() for _ in files]
    for index, batch in read_all(files, finished):
        hashes[index].update(batch["text"].str.join("").item().encode())
        counts[first_source + index] += len(batch)
        yield batch.with_columns(source_id=pl.lit(first_source + index, pl.Int32))
    digests.update({first_source + index: hashes[index].hexdigest() for index in finished})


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


def _free_name(db: Database, stem: str) -> str:
    taken = set(db.column("select name from corpora"))
    candidates = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3))]
    return next(candidate for candidate in candidates if candidate not in taken)
