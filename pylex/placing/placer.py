"""Ranking heads for any word with the stored fit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from pylex.database import models
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.learning import matrices
from pylex.placing import fitting, hybrid
from pylex.placing.comparison import Comparison, Queries
from pylex.placing.descriptions import Descriptions, tag_shares
from pylex.placing.features import Evidence, feature_names
from pylex.placing.fitting import Describe, Model
from pylex.placing.groups import SUGGESTED, Groups
from pylex.placing.rankings import Scores
from pylex.placing.reference import Reference, voting_entries
from pylex.vectors.contexts import Contexts
from pylex.vectors.space import Columns, Counts


@dataclass(frozen=True)
class Ranking:
    scores: Scores
    neighbours: list[list[str]]
    contexts: list[list[str]]
    uses: np.ndarray
    groups: list[list[tuple[str, float]]]  # each word's suggested codes and their scores


@dataclass(frozen=True)
class Placer:
    model: Model
    reference: Reference
    columns: Columns
    describe: Describe
    entries: pl.DataFrame  # those of `voting_entries`

    @classmethod
    def load(cls, db: Database, *, with_accepted: bool = True) -> "Placer":
        """The stored fit. Words that people accepted count as thesaurus words, unless told otherwise."""
        model = models.load(db, "hybrid", Model)
        if model is None:
            raise PylexError("the lexicon has not been built yet. Run `pylex build` first.")
        if model.ranker.feature_names.tolist() != feature_names():
            raise models.OutdatedModelError("hybrid")
        voters, entries = model.voters, voting_entries(db)
        columns = Columns.of(db.frame("vectors/context_words"), voters.space.contexts)
        if with_accepted and len(accepted := db.frame("placing/accepted")):
            entries = pl.concat([entries, accepted.with_columns(is_listed=True)], how="diagonal")
            new = sorted(set(accepted["word"]) - set(voters.words.tolist()))
            counts, uses = Contexts.read(db, columns, new).pooled(new)
            voters = replace(
                voters,
                words=np.append(voters.words, np.array(new, str)),
                vectors=voters.vectors.stacked(voters.space.vectors(counts)),
                uses=np.append(voters.uses, uses),
                tags=np.vstack([voters.tags, tag_shares(db, new)]),
            )
        return cls(
            model,
            voters.reference(entries),
            columns,
            partial(Descriptions.read, db, voters.glossary),
            entries,
        )

    def without(self, words: list[str]) -> "Placer":
        return replace(self, reference=self.reference.without(words))

    def untaught(self, words: list[str]) -> "Placer":
        """With a ranker that never saw these words' heads. It is fitted again only if the stored one did."""
        unseen = self.model.unseen.tolist()
        if not (seen := set(words) & set(self.entries["word"]) - set(unseen)):
            return self
        model, _ = fitting.fit(
            self.entries, self.model.voters, self.describe, [*unseen, *seen], with_ablation=False
        )
        return replace(self, model=model)

    def queries(self, words: list[str], counts: Counts, uses: np.ndarray) -> Queries:
        return Queries(words, self.model.voters.space.vectors(counts), uses, self.describe(words))

    def rank(
        self, asked: pl.DataFrame, contexts: Contexts, groups: Groups | None = None, n: int = SUGGESTED
    ) -> Ranking:
        """Rank the heads for each `region` and `word`, and suggest `n` of any `groups`."""
        counts, uses = contexts.in_region(asked)
        queries, space = self.queries(asked["word"].to_list(), counts, uses), self.model.voters.space

        def read(evidence: Evidence) -> tuple[tuple[np.ndarray, list[list[str]]], list]:
            found = self._read(evidence)
            return found, groups.suggest(evidence.shortlist.comparison, found[0], n) if groups else []

        read_blocks = list(hybrid.each_block(self.reference, queries, read))
        blocks, suggested = (
            [block for block, _ in read_blocks],
            [row for _, rows in read_blocks for row in rows],
        )
        probabilities = np.vstack(
            [np.zeros((0, len(self.reference.heads.codes)), np.float32), *(block for block, _ in blocks)]
        )
        neighbours = [
            [other for other in near if other != word]
            for word, near in zip(queries.words, (near for _, block in blocks for near in block), strict=True)
        ]
        heads = self.reference.heads
        scores = {
            "subclass": (heads.subclasses, heads.by_subclass(probabilities)),
            "head": (heads.codes, probabilities),
        }
        return Ranking(scores, neighbours, space.telling(counts[1], 8), uses, suggested)

    def _read(self, evidence: Evidence) -> tuple[np.ndarray, list[list[str]]]:
        probabilities = self.model.ranker.probabilities(evidence)
        best = matrices.top(probabilities, 2)
        return probabilities, list(self._neighbours(evidence.shortlist.comparison, best))

    def _neighbours(self, comparison: Comparison, best: np.ndarray) -> Iterator[list[str]]:
        """The members of each word's best heads that are nearest to it in use and spelling."""
        members, closeness = self.reference.members, comparison.by_spelling.toarray()
        closeness[:, : len(self.reference.vectors)] += comparison.by_context[:, :-1]
        for row, heads in zip(closeness, best, strict=True):
            found = []
            for head, n in zip(heads, (4, 2), strict=False):
                words = members.indices[members.indptr[head] : members.indptr[head + 1]]
                found += [
                    word
                    for word in words[np.argsort(-row[words], kind="stable")[:n]].tolist()
                    if row[word] > 0
                ]
            yield [self.reference.words[word] for word in dict.fromkeys(found)]
