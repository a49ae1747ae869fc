"""Fitting the hybrid ranker to the lexicon."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from pylex.database import models
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.learning import matrices
from pylex.placing import hybrid
from pylex.placing.contexts import Contexts
from pylex.placing.hybrid import Lessons, Ranker
from pylex.placing.reference import Heads, Reference
from pylex.placing.signals import Evidence, Queries
from pylex.placing.vectors import Columns, Space, Vectors

HELD_OUT = 1000  # at most, and at most a fifth of the words that qualify
MIN_USES = 10  # of a word that teaches or tests the ranker
LAST_CLASS = "J"  # Cilin's classes K and L hold function words and formulas


@dataclass(frozen=True)
class Model:
    """All that is fitted. Only `ranker` has seen any head, and never one of a held-out word."""

    space: Space
    ranker: Ranker
    words: np.ndarray  # the thesaurus's words that the corpora attest
    vectors: Vectors


@dataclass(frozen=True)
class Fit:
    model: Model
    reference: Reference  # the whole original thesaurus
    held_out: list[str]
    lessons: Lessons | None


def fit(entries: pl.DataFrame, contexts: Contexts, columns: Columns) -> Fit:
    """`entries` are the rows of `placing/thesaurus`, and `contexts` those of every attested word."""
    words = contexts.rows["word"].unique().sort().to_list()
    counts, uses = contexts.pooled(words)
    space = Space.fit(columns, counts)
    at = np.flatnonzero(matrices.positions(words, entries["word"].unique().to_list()) >= 0)
    words, uses = [words[row] for row in at], uses[at]
    vectors = space.vectors((counts[0][at], counts[1][at]))
    reference = Reference.of(entries, Heads.of(entries), words, vectors, space.position.is_rare)

    def ask(chosen: list[str]) -> Queries:
        rows = matrices.positions(chosen, words)
        return Queries(chosen, vectors.or_blank(rows), np.append(uses, 0)[rows])

    content = set(entries.filter(pl.col("head").str.head(1) <= LAST_CLASS)["word"])
    usable = hybrid.shuffled([word for word, n in zip(words, uses, strict=True) if n >= MIN_USES and len(word) > 1 and word in content])
    held_out = usable[: min(HELD_OUT, len(usable) // 5)]
    teachers = usable[len(held_out) :]
    if len(teachers) < hybrid.TRAINING_WORDS:  # a small corpus learns from rarer words too, and from spelling
        known_uses = dict(zip(words, uses, strict=True))
        others = hybrid.shuffled([word for word in content - set(usable) if len(word) > 1])
        teachers += sorted(others, key=lambda word: -known_uses.get(word, 0))[: max(len(teachers) // 2, 2000 - len(teachers))]
    visible = entries.filter(~pl.col("word").is_in(held_out))
    lessons = hybrid.teach(reference.without(held_out), visible, teachers, ask)
    return Fit(Model(space, hybrid.fit(lessons), np.array(words, str), vectors), reference, held_out, lessons)
