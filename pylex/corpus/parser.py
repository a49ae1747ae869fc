"""Dependency trees from spaCy, an optional extra, for a capped sample of each verb's uses."""

import threading
from collections import Counter
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import polars as pl

from pylex.corpus import segmenter
from pylex.errors import PylexError
from pylex.resources import missing_package
from pylex.text.script import fold_all

USES_PER_VERB = 5  # in each shard; parsing is about a hundred times slower than the cascade
_LONGEST = 120  # characters in a sentence worth parsing
_ONE_AT_A_TIME = threading.Lock()


def parse_sample(shard: pl.DataFrame, model: str) -> pl.DataFrame:
    """The shard, with the parser's tokens, tags and trees on a sample of its raw sentences."""
    rows = shard.to_dicts()
    folded = fold_all(shard["text"].to_list())
    chosen = _sample(rows, folded)
    with _ONE_AT_A_TIME:
        for at, doc in zip(chosen, _load(model).pipe(folded[i] for i in chosen), strict=True):
            if "".join(token.text for token in doc) == folded[at]:
                rows[at] |= {
                    "is_raw": False,
                    "lengths": [len(token) for token in doc],
                    "tagset": "penn",
                    "tags": " ".join(token.tag_ or "_" for token in doc),
                    "heads": [0 if token.head.i == token.i else token.head.i + 1 for token in doc],
                    "relations": " ".join(token.dep_ or "_" for token in doc),
                }
    return pl.DataFrame(rows, shard.schema)


def _sample(rows: list[dict[str, Any]], folded: list[str]) -> list[int]:
    seen: Counter[str] = Counter()
    is_verb = cache(lambda word: segmenter.dictionary_tag(word).startswith("v"))
    chosen = []
    for at, (row, text) in enumerate(zip(rows, folded, strict=True)):
        if row["is_raw"] and len(text) <= _LONGEST:
            words = (text[start:end] for start, end in pairwise(accumulate(row["lengths"], initial=0)))
            verbs = list(filter(is_verb, words))
            if any(seen[verb] < USES_PER_VERB for verb in verbs):
                seen.update(verbs)
                chosen.append(at)
    return chosen


@cache
def _load(model: str) -> Any:
    try:
        import spacy
    except ImportError:
        raise missing_package("spacy", "parser") from None
    try:
        return spacy.load(model, exclude=["ner"])
    except OSError:
        raise PylexError(
            f"spaCy has no model {model}. Install it: python -m spacy download {model}"
        ) from None
