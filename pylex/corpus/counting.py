"""Running the analysis over a corpus and storing its tokens, verb uses and counts."""

from collections.abc import Iterator
from itertools import islice, repeat

import numpy as np
import pyarrow as pa

from pylex.corpus import store
from pylex.corpus.analysis import WINDOW, Analysis
from pylex.database.connection import Database, Row
from pylex.progress import bar
from pylex.syntax.grammar import HEADS
from pylex.text.tags import IS_CONTENT, IS_OPEN

BATCH = 3_000_000  # tokens counted at once, which bounds memory on a corpus of any size


class Vocabulary:
    """The `words` table, with ids for words that it does not have yet."""

    def __init__(self, db: Database) -> None:
        self._db = db
        known = db.arrow("words/vocabulary")
        self._ids = dict(zip(known["word"].to_pylist(), known["word_id"].to_pylist(), strict=True))
        self._new: list[str] = []

    def ids(self, words: list[str]) -> np.ndarray:
        ids = np.fromiter(map(self._ids.get, words, repeat(-1)), np.int32, len(words))
        for at in np.flatnonzero(ids < 0).tolist():
            if words[at] not in self._ids:
                self._ids[words[at]] = len(self._ids)
                self._new.append(words[at])
            ids[at] = self._ids[words[at]]
        return ids

    def store(self) -> None:
        ids = np.arange(len(self._ids) - len(self._new), len(self._ids))
        self._db.insert("words", pa.table({"word_id": ids, "word": pa.array(self._new, pa.string())}))
        self._new = []


def shards(db: Database, corpora: list[Row]) -> Iterator[pa.Table]:
    """The sentences of these rows of `corpus/shards`, a shard at a time."""
    for corpus in corpora:
        for shard in corpus["shards"]:
            yield db.arrow("corpus/shard", corpus_id=corpus["corpus_id"], shard=shard)


def store_corpus(db: Database, corpus: Row, analyses: Iterator[Analysis], vocabulary: Vocabulary) -> None:
    """Replace all that is derived from one corpus, whose shards are the next in `analyses`."""
    corpus_id, size = corpus["corpus_id"], len(corpus["shards"])
    store.clear_analysis(db, corpus_id)
    for batch in _batches(iter(bar(islice(analyses, size), corpus["name"], "shards", size)), vocabulary):
        tokens, uses, spellings = (pa.concat_tables(tables) for tables in zip(*batch, strict=True))
        db.append("words/tokens", batch=tokens, corpus_id=corpus_id)
        db.append("words/word_counts", batch=spellings, corpus_id=corpus_id)
        db.append("words/pair_counts", neighbours=_neighbours(tokens), corpus_id=corpus_id)
        if len(uses):
            db.append("verbs/verb_uses", batch=uses, corpus_id=corpus_id)
    vocabulary.store()


def _batches(analyses: Iterator[Analysis], vocabulary: Vocabulary) -> Iterator[list[tuple[pa.Table, ...]]]:
    batch: list[tuple[pa.Table, ...]] = []
    offset = 0
    for shard in analyses:
        ids = vocabulary.ids(shard.words)
        tokens = shard.tokens | {
            "word": ids[shard.tokens["word"]],
            "position": (shard.tokens["position"] + offset).astype(np.uint32),
        }
        uses = shard.uses | {
            name: pa.array(ids.take(words), mask=words < 0)
            for name, words in shard.uses.items()
            if name in ("verb", *HEADS)
        }
        batch.append((pa.table(tokens), pa.table(uses), _spellings(shard, ids)))
        offset = int(tokens["position"].max(initial=offset)) + WINDOW + 1
        if sum(len(tables[0]) for tables in batch) >= BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


def _spellings(shard: Analysis, ids: np.ndarray) -> pa.Table:
    counts = np.bincount(shard.tokens["word"] * len(IS_OPEN) + shard.tokens["tag_id"])
    found = np.flatnonzero(counts)
    word, tag = np.divmod(found, len(IS_OPEN))
    spelling = pa.array(shard.spellings, pa.string()).take(word)
    return pa.table({"word_id": ids[word], "spelling": spelling, "tag_id": tag, "frequency": counts[found]})


def _neighbours(tokens: pa.Table) -> pa.Table:
    """Each open-class token beside each of the next `WINDOW`, as slices of the same two arrays."""
    tag = tokens["tag_id"].to_numpy()
    at = np.flatnonzero(IS_OPEN.take(tag))
    position = tokens["position"].to_numpy().take(at)
    token = 2 * tokens["word"].to_numpy().take(at) + IS_CONTENT.take(tag.take(at))
    names = ["position", "token", "later_position", "later_token"]
    shifts = (
        pa.table([position[:-n], token[:-n], position[n:], token[n:]], names) for n in range(1, WINDOW + 1)
    )
    return pa.Table.from_batches(
        [part for shift in shifts for part in shift.to_batches(100_000)],
        pa.table([position, token] * 2, names).schema,
    )
