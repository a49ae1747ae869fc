"""Fitting the hybrid ranker to the lexicon."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from pylex.learning import matrices
from pylex.parallel import together
from pylex.placing import hybrid
from pylex.placing.comparison import Queries
from pylex.placing.descriptions import Descriptions
from pylex.placing.hybrid import LabelledCandidates, Ranker
from pylex.placing.reference import Heads, Reference
from pylex.text.held_out import is_held_out
from pylex.vectors.glossary import Glossary
from pylex.vectors.space import Space, Vectors

HELD_OUT = 1000  # at most, and at most a fifth of the words that qualify
MIN_USES = 10  # of a thesaurus word that trains or tests the ranker
MIN_NEW_USES = 5  # of a dictionary's word that does
MOST_VECTORS = 28_000  # of the most frequent voters; rarer ones cost time and add nothing
MOST_JUDGED, MOST_OF_CONCEPTS = 4500, 1500  # of the words that train the ranker; the rest are the thesaurus's
MIN_TRAINING = 2000  # words, for which a small corpus takes rarer ones too
MIN_TEST = 20  # held-out words; fewer say nothing
LAST_CLASS = "J"  # Cilin's classes K and L hold function words and formulas

Describe = Callable[[list[str]], Descriptions]


@dataclass(frozen=True)
class Voters:
    """What is known of the words that vote, apart from their heads."""

    space: Space
    glossary: Glossary
    words: np.ndarray  # those that have vectors
    vectors: Vectors
    uses: np.ndarray  # (words,)
    tags: np.ndarray  # (words, TAGS)

    def reference(self, entries: pl.DataFrame) -> Reference:
        words, is_rare = self.words.tolist(), self.space.position.is_rare
        return Reference.of(
            entries, Heads.of(entries), words, self.vectors, is_rare, self.glossary, self.tags
        )


@dataclass(frozen=True)
class Model:
    """All that is fitted. Only `ranker` has seen any head, and never one of a `held_out` word."""

    voters: Voters
    ranker: Ranker
    held_out: np.ndarray  # of the thesaurus's words
    unseen: np.ndarray  # all the words that it was fitted without


def most_used(entries: pl.DataFrame, words: list[str], uses: np.ndarray) -> np.ndarray:
    """The rows of those attested `words` that vote by their contexts."""
    at = np.flatnonzero(matrices.positions(words, entries["word"].unique().to_list()) >= 0)
    return np.sort(at[np.argsort(-uses[at], kind="stable")[:MOST_VECTORS]])


def held_out_judged(entries: pl.DataFrame) -> pl.DataFrame:
    """The entries of the judged words that test the ranker."""
    judged = entries.filter(pl.col("code").is_null())
    return judged.filter(pl.Series([is_held_out(word) for word in judged["word"]], dtype=pl.Boolean))


def fit(
    entries: pl.DataFrame, voters: Voters, describe: Describe, unseen: list[str], with_ablation: bool = True
) -> tuple[Model, dict[str, float]]:
    """The model and its ablation, from `voting_entries`. The `unseen` words neither teach nor vote."""
    words = voters.words.tolist()
    uses = dict(zip(words, voters.uses.tolist(), strict=True))
    content = entries.filter(pl.col("head").str.head(1) <= LAST_CLASS, pl.col("word").str.len_chars() > 1)
    original = set(content.filter(~pl.col("is_listed"))["word"])
    usable = hybrid.shuffled([word for word in original if uses.get(word, 0) >= MIN_USES])
    held_out = usable[: min(HELD_OUT, len(usable) // 5)]
    hidden_words = [*held_out, *unseen, *held_out_judged(entries)["word"]]
    visible = entries.filter(~pl.col("word").is_in(hidden_words))
    teachers = _teachers(visible, uses)

    asked = teachers + held_out
    descriptions, reference = describe(asked), voters.reference(entries)

    def ask(chosen: list[str]) -> Queries:
        rows, described = matrices.positions(chosen, words), descriptions[matrices.positions(chosen, asked)]
        return Queries(chosen, voters.vectors.or_blank(rows), np.append(voters.uses, 0)[rows], described)

    hidden = reference.without(hidden_words)
    training = hybrid.training_set(hidden, visible, teachers, ask)

    def ablation(training: LabelledCandidates | None) -> dict[str, float]:
        if not with_ablation or training is None or len(held_out) < MIN_TEST:
            return {}
        return hybrid.ablation(training, hybrid.labelled_candidates(reference, hidden, ask(held_out)))

    ranker, without = together(partial(hybrid.fit, training), partial(ablation, training))
    return Model(voters, ranker, np.array(held_out, str), np.array(sorted(set(hidden_words)), str)), without


def _teachers(entries: pl.DataFrame, uses: dict[str, int]) -> list[str]:
    """The words to train on. New words come first, since it is new words that the ranker will meet."""
    entries = entries.filter(pl.col("word").str.len_chars() > 1)
    original = entries.filter(~pl.col("is_listed"))
    new = entries.join(original, on="word", how="anti")
    judged = set(new.filter(pl.col("code").is_null())["word"])
    of_concepts = set(new["word"]) - judged
    content = set(original.filter(pl.col("head").str.head(1) <= LAST_CLASS)["word"])

    def used(words: set[str], least: int) -> list[str]:
        return hybrid.shuffled([word for word in words if uses.get(word, 0) >= least])

    found = used(judged, MIN_NEW_USES)[:MOST_JUDGED] + used(of_concepts, MIN_NEW_USES)[:MOST_OF_CONCEPTS]
    found += used(content, MIN_USES)
    if len(found) < hybrid.TRAINING_WORDS:
        # A small corpus learns from rarer words too, and from spelling and glosses.
        others = hybrid.shuffled(list((content | judged) - set(found)))
        others.sort(key=lambda word: (-uses.get(word, 0), word not in judged))
        found += others[: max(len(found) // 2, MIN_TRAINING - len(found))]
    return hybrid.shuffled(found[: hybrid.TRAINING_WORDS])
