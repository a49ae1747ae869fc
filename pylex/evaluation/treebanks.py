"""The frame cascade, scored against frames read from a treebank's trees."""

import polars as pl

from pylex.corpus import analysis, store
from pylex.corpus.analysis import Dictionary

ROUTES = ["gold tags", "raw text"]


def uses(sentences: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`route`, `sentence_id`, `start`, `verb` and `frame` of every use, by the trees and by each route."""

    def blank(*columns: str) -> pl.DataFrame:
        return sentences.with_columns(pl.lit(None, sentences.schema[name]).alias(name) for name in columns)

    inputs = {"trees": sentences, ROUTES[0]: blank("heads"), ROUTES[1]: blank("heads", "tags", "tagset", "lengths")}
    frames = []
    for route, shard in inputs.items():
        found = analysis.analyse(dictionary, store.prepare(shard).to_arrow())
        columns = {name: found.uses[name] for name in ("sentence_id", "start", "frame")}
        frames.append(pl.DataFrame(columns).with_columns(route=pl.lit(route), verb=pl.Series(found.words).gather(found.uses["verb"])))
    return pl.concat(frames)
