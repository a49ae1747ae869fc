"""The hybrid ranker: a network that weighs the signals, trained by hiding filed words from it."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
import polars as pl

from pylex.learning import matrices, network
from pylex.learning.network import Network
from pylex.parallel import thread_map
from pylex.placing.comparison import Queries
from pylex.placing.descriptions import Descriptions
from pylex.placing.features import FEATURES, Evidence, feature_names, gather
from pylex.placing.reference import Reference

TRAINING_WORDS = 7000
MIN_EXAMPLES = 200  # with fewer, the rough prior is all that there is
FOLDS = 4
BLOCK = 128  # words whose evidence is held at once

T = TypeVar("T")


@dataclass(frozen=True)
class LabelledCandidates:
    """The candidate heads of words whose right heads are known."""

    features: np.ndarray  # (words, candidates, FEATURES)
    is_right: np.ndarray  # (words, candidates)


@dataclass(frozen=True)
class Ranker:
    network: Network | None
    reach: np.ndarray  # () how often a right head is among the candidates
    feature_names: np.ndarray  # (features,) what the network's inputs were when it was fitted

    def probabilities(self, evidence: Evidence) -> np.ndarray:
        """(words, heads). A row adds up to 1, or to 0 for a word of which nothing is known."""
        prior = evidence.shortlist.prior
        rest = prior / np.maximum(prior.sum(axis=1, keepdims=True), 1e-30)
        if self.network is None:
            return rest
        found = rest * (1 - self.reach)
        chosen = (
            self.reach
            * network.softmax(self.network.scores(evidence.features))
            * rest.any(axis=1, keepdims=True)
        )
        found[np.arange(len(found))[:, None], evidence.shortlist.candidates] += chosen
        return found


def shuffled(words: list[str]) -> list[str]:
    """An order that looks random but depends on the words alone."""
    return sorted(words, key=lambda word: (zlib.crc32(word.encode()), word))


def each_block(reference: Reference, queries: Queries, read: Callable[[Evidence], T]) -> Iterator[T]:
    """What `read` makes of the evidence for each block of words."""
    reference.prepare()
    blocks = (queries[start : start + BLOCK] for start in range(0, len(queries), BLOCK))
    return thread_map(lambda block: read(gather(reference, block)), blocks)


def labelled_candidates(reference: Reference, hidden: Reference, queries: Queries) -> LabelledCandidates:
    """The evidence that `hidden` gives for words whose heads `reference` knows."""
    found = list(
        each_block(hidden, queries, lambda evidence: (evidence.shortlist.candidates, evidence.features))
    )
    candidates, features = (np.concatenate(part) for part in zip(*found, strict=True))
    truth = reference.senses[matrices.positions(queries.words, reference.words)].toarray() > 0
    return LabelledCandidates(features, np.take_along_axis(truth, candidates, 1))


def training_set(
    reference: Reference, groups: pl.DataFrame, words: list[str], ask: Callable[[list[str]], Queries]
) -> LabelledCandidates | None:
    """Examples from `words`, a fold at a time. `groups` are rows of `voting_entries`.

    A new word has fewer relatives in the thesaurus than an old one. So a third of the words are hidden with
    their group, and a fifth with the words of their head that hold their last character. Every tenth is
    shown without its contexts, as a word that no corpus has. All are hidden with the new words of their
    concepts, since a word that needs a ranker is in none.
    """
    if len(words) < MIN_EXAMPLES:
        return None
    original = groups.filter(~pl.col("is_listed"))
    found = []
    for fold in range(FOLDS):
        chosen = words[fold::FOLDS]
        queries = ask(chosen)
        is_shown = np.arange(len(chosen)) % 10 > 0
        queries = Queries(
            chosen,
            queries.vectors.or_blank(np.where(is_shown, np.arange(len(chosen)), -1)),
            queries.uses * is_shown,
            _as_if_new(queries.descriptions, is_shown, matrices.positions(chosen, original["word"]) >= 0),
        )
        hidden = reference.without(
            chosen
            + _mates(original, chosen[::3])
            + _namesakes(original, chosen[1::5])
            + concept_mates(groups, chosen)
        )
        found.append(labelled_candidates(reference, hidden, queries))
    return LabelledCandidates(
        np.concatenate([part.features for part in found]), np.concatenate([part.is_right for part in found])
    )


def _as_if_new(descriptions: Descriptions, is_shown: np.ndarray, is_old: np.ndarray) -> Descriptions:
    """Most old words have a gloss and most new ones none. A word that is cut in two has uses but no tag."""
    chance = matrices.scatter(np.arange(len(is_old)))
    keeps_gloss, keeps_tags = ~is_old | (chance >= 0.4), is_shown & (chance < 0.9)
    gloss = matrices.keep(descriptions.gloss, keeps_gloss[matrices.row_of(descriptions.gloss)])
    return replace(descriptions, gloss=gloss, tags=descriptions.tags * keeps_tags[:, None])


def concept_mates(groups: pl.DataFrame, words: list[str]) -> list[str]:
    """The words that share a concept with one of `words`, and that the thesaurus lacks."""
    codes = groups.filter("is_listed", pl.col("word").is_in(words))["code"].drop_nulls()
    mates = groups.filter(pl.col("code").is_in(codes.implode()))
    return mates.join(groups.filter(~pl.col("is_listed")), on="word", how="anti")["word"].to_list()


def _mates(groups: pl.DataFrame, words: list[str]) -> list[str]:
    codes = groups.filter(pl.col("word").is_in(words), pl.len().over("code") <= 12)["code"]
    mates = groups.filter(pl.col("code").is_in(codes.implode()), pl.col("word").str.len_chars() > 1)
    return mates["word"].to_list()


def _namesakes(groups: pl.DataFrame, words: list[str]) -> list[str]:
    lasts = groups.filter(pl.col("word").is_in(words)).select("head", last=pl.col("word").str.tail(1))
    beside = groups.join(lasts, on="head")
    return beside.filter(pl.col("word").str.contains(pl.col("last"), literal=True))["word"].to_list()


def fit(training: LabelledCandidates | None, steps: int = 1500) -> Ranker:
    is_reached = np.zeros(0, bool) if training is None else np.asarray(training.is_right.any(axis=1))
    if training is None or is_reached.sum() < MIN_EXAMPLES // 2:
        return Ranker(None, np.array(0.0), np.array(feature_names()))
    fitted = network.fit(
        training.features,
        training.is_right,
        is_reached.astype(float),
        units=48,
        steps=min(steps, len(training.features) // 4),
        batch=64,
        decay=0.5,
    )
    return Ranker(fitted, np.array(is_reached.mean(), np.float32), np.array(feature_names()))


def ablation(training: LabelledCandidates, test: LabelledCandidates) -> dict[str, float]:
    """Top-1 accuracy at the head level with each family of features left out, after a short refit."""

    def accuracy(family: str) -> float:
        # The mixture holds something of every family, and "characters with contexts" of both of those.
        is_kept = np.array(
            [family not in feature.family and feature.family != "mixture" for feature in FEATURES]
        )
        sample = LabelledCandidates(training.features[::3][..., is_kept], training.is_right[::3])
        model = fit(sample, steps=200).network
        best = (
            model.scores(test.features[..., is_kept]).argmax(axis=1)
            if model
            else np.zeros(len(test.features), int)
        )
        return float(test.is_right[np.arange(len(best)), best].mean())

    named = dict.fromkeys(feature.family for feature in FEATURES)
    families = [
        "nothing",
        *(
            family
            for family in named
            if family not in ("word", "mixture") and not family.startswith("glosses with")
        ),
    ]
    return dict(zip(families, thread_map(accuracy, families), strict=True))
