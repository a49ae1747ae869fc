"""Fitting the hybrid ranker to the lexicon."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from pylex.learning import matrices
from pylex.parallel import together
from pylex.placing import hybrid
from pylex.placing.comparison import Queries
from pylex.placing.hybrid import Ranker
from pylex.placing.reference import Heads, Reference
from pylex.vectors.space import Space, Vectors

HELD_OUT = 1000  # at most, and at most a fifth of the words that qualify
MIN_USES = 10  # of a word that trains or tests the ranker
MOST_VECTORS = 24_000  # of the thesaurus's most frequent words; rarer ones cost time and add nothing
MIN_TEST = 20  # held-out words; fewer say nothing
LAST_CLASS = "J"  # Cilin's classes K and L hold function words and formulas


@dataclass(frozen=True)
class Model:
    """All that is fitted. Only `ranker` has seen any head, and never one of a `held_out` word."""

    space: Space
    ranker: Ranker
    words: np.ndarray  # the thesaurus's words that have vectors
    vectors: Vectors
    held_out: np.ndarray


def fit(
    entries: pl.DataFrame, space: Space, words: list[str], vectors: Vectors, uses: np.ndarray
) -> tuple[Model, dict[str, float]]:
    """The model and its ablation. `entries` are rows of `placing/thesaurus`; `words` are all attested."""
    at = np.flatnonzero(matrices.positions(words, entries["word"].unique().to_list()) >= 0)
    at = np.sort(at[np.argsort(-uses[at], kind="stable")[:MOST_VECTORS]])
    words, vectors, uses = [words[row] for row in at], vectors[at], uses[at]
    reference = Reference.of(entries, Heads.of(entries), words, vectors, space.position.is_rare)

    def ask(chosen: list[str]) -> Queries:
        rows = matrices.positions(chosen, words)
        return Queries(chosen, vectors.or_blank(rows), np.append(uses, 0)[rows])

    content = set(entries.filter(pl.col("head").str.head(1) <= LAST_CLASS)["word"])
    usable = hybrid.shuffled(
        [
            word
            for word, n in zip(words, uses, strict=True)
            if n >= MIN_USES and len(word) > 1 and word in content
        ]
    )
    held_out = usable[: min(HELD_OUT, len(usable) // 5)]
    training_words = usable[len(held_out) :]
    if len(training_words) < hybrid.TRAINING_WORDS:
        # A small corpus learns from rarer words too, and from spelling.
        known_uses = dict(zip(words, uses, strict=True))
        others = hybrid.shuffled([word for word in content - set(usable) if len(word) > 1])
        training_words += sorted(others, key=lambda word: -known_uses.get(word, 0))[
            : max(len(training_words) // 2, 2000 - len(training_words))
        ]
    visible = entries.filter(~pl.col("word").is_in(held_out))
    hidden = reference.without(held_out)
    training = hybrid.training_set(hidden, visible, training_words, ask)
    test = hybrid.labelled_candidates(reference, hidden, ask(held_out)) if len(held_out) >= MIN_TEST else None
    ranker, ablation = together(
        partial(hybrid.fit, training), lambda: hybrid.ablation(training, test) if training and test else {}
    )
    return Model(space, ranker, np.array(words, str), vectors, np.array(held_out, str)), ablation
