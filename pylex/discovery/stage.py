"""Discovery over the lexicon's text, and the dictionary that comes of it."""

from collections.abc import Iterator

import numpy as np
import polars as pl
import pyarrow as pa

from pylex.corpus import analysis, recutting, tagger
from pylex.corpus.analysis import Dictionary
from pylex.database.connection import Database, Row
from pylex.discovery import kinds
from pylex.discovery.word_lists import WordLists
from pylex.parallel import thread_map

DOUBTFUL = 0.5  # the wordhood from which a string that was left as it was cut may be a noun
SHARDS = 32  # at most; a larger lexicon is sampled evenly over its corpora


def discover(db: Database, corpora: list[Row]) -> None:
    """Rebuild `word_kinds` from the first cut of the text."""
    tokens = list(thread_map(analysis.first_cut, shards(db, corpora)))
    db.delete("word_kinds")
    if tokens:
        db.insert("word_kinds", kinds.judge(tokens, WordLists.of(db)))


def shards(db: Database, corpora: list[Row]) -> Iterator[pa.Table]:
    return (db.arrow("corpus/shard", corpus_id=corpus, shard=shard) for corpus, shard in _sample(corpora))


def dictionary(db: Database) -> Dictionary:
    own = db.column("select word from listed_words where list = 'words' order by word")
    found = db.frame("words/dictionary")
    splits = dict(found.drop_nulls("pieces").select("word", "pieces").iter_rows())
    named = dict(found.filter(found["kind"] != "phrase").select("word", "kind").iter_rows())
    doubtful = found.filter(pl.col("wordhood") >= DOUBTFUL, pl.col("kind") != "name", is_joined=False)
    nouns = recutting.noun_compounds(word for word in doubtful["word"] if word not in splits)
    named = dict.fromkeys(nouns, "noun") | named | dict.fromkeys(own, "word")
    met = tagger.load().rows
    return Dictionary(
        tuple(own),
        own + found.filter("is_joined")["word"].to_list() + nouns,
        splits,
        {word: kind for word, kind in named.items() if word not in met},
        {word: share for word, share in db.frame("words/verb_shares").iter_rows() if word not in met},
    )


def _sample(corpora: list[Row]) -> list[tuple[int, int]]:
    """Shards taken from each corpus in turn, spread through it, until there are enough."""
    turns = [
        (turn, order, corpus["corpus_id"], corpus["shards"][at])
        for order, corpus in enumerate(corpora)
        for turn, at in enumerate(np.random.default_rng(0).permutation(len(corpus["shards"])))
    ]
    chosen, size = [], 0.0
    for _, order, corpus_id, shard in sorted(turns):
        if size < SHARDS * 1e6:
            chosen.append((corpus_id, shard))
            size += corpora[order]["characters"] / len(corpora[order]["shards"])
    return chosen
