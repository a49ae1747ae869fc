"""Suggesting the synonym groups and concepts that a word might join.

The ranker's heads narrow the field, and the word's likeness to each group's members decides. The weights
do not depend on the corpus, and are written by `python -m pylex.evaluation.group_training`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices, network
from pylex.placing.comparison import Comparison
from pylex.placing.reference import Reference
from pylex.resources import table

CANDIDATES = 40
SUGGESTED = 5


@dataclass(frozen=True)
class Groups:
    """The `=` lines and the concepts, among the words that a reference has not left out."""

    codes: list[str]  # a line's code, or a concept's id
    head: np.ndarray  # (groups,)
    members: sparse.csr_array  # (groups, reference words)
    is_concept: np.ndarray

    @classmethod
    def of(cls, rows: pl.DataFrame, reference: Reference) -> "Groups":
        """From the rows of `placing/groups`."""
        rows = rows.with_columns(
            column=matrices.positions(rows["word"], reference.words),
            head=matrices.positions(rows["head"], reference.heads.codes),
        ).filter(pl.col("column") >= 0, pl.col("head") >= 0)
        rows = rows.filter(reference.is_present[rows["column"].to_numpy()])
        groups = rows.unique("code").sort("code")
        members = matrices.count(
            matrices.positions(rows["code"], groups["code"]),
            rows["column"].to_numpy(),
            (len(groups), len(reference.words)),
        )
        return cls(
            groups["code"].to_list(), groups["head"].to_numpy(), members, groups["is_concept"].to_numpy()
        )

    @cached_property
    def by_word(self) -> sparse.csr_array:
        return self.members.T.tocsr()

    def suggest(self, comparison: Comparison, heads: np.ndarray, n: int) -> list[list[tuple[str, float]]]:
        """Each word's best codes with their probabilities, if the word is to join any group at all."""
        if not self.codes:
            return [[] for _ in heads]
        chosen, features = describe(self, comparison, heads)
        shares = network.softmax(features @ _weights()) * heads.any(axis=1, keepdims=True)
        return [
            [(self.codes[groups[at]], float(scores[at])) for at in best if scores[at] > 0]
            for groups, scores, best in zip(chosen, shares, matrices.top(shares, n), strict=True)
        ]


@dataclass(frozen=True)
class _Candidates:
    """Arrays are (words, CANDIDATES), or hold one value for each member of each candidate in turn."""

    groups: Groups
    chosen: np.ndarray
    of_head: np.ndarray  # the head's probability
    starts: np.ndarray  # of each candidate's members
    spelling: np.ndarray
    gloss: np.ndarray
    context: np.ndarray
    has_gloss: np.ndarray
    is_attested: np.ndarray
    is_as_long: np.ndarray

    @cached_property
    def size(self) -> np.ndarray:
        return np.diff(self.groups.members.indptr)[self.chosen]

    def most(self, values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, self.starts).reshape(self.chosen.shape)

    def mean(self, values: np.ndarray, among: np.ndarray | None = None) -> np.ndarray:
        sums = np.add.reduceat(values.astype(np.float32), self.starts).reshape(self.chosen.shape)
        return sums / (self.size if among is None else self.mean(among) * self.size + 0.5)


FEATURES: dict[str, Callable[[_Candidates], np.ndarray]] = {
    "head": lambda found: np.log(found.of_head + 1e-5),
    "likely head": lambda found: np.log(found.of_head + 0.01),
    "rivals in the head": lambda found: np.log(
        np.bincount(found.groups.head)[found.groups.head[found.chosen]]
    ),
    "size": lambda found: np.log(found.size),
    "is a concept": lambda found: found.groups.is_concept[found.chosen],
    "as long": lambda found: found.mean(found.is_as_long),
    "glossed": lambda found: found.mean(found.has_gloss),
    "attested": lambda found: found.mean(found.is_attested),
    "nearest spelling": lambda found: found.most(found.spelling),
    "nearest spelling, root": lambda found: np.sqrt(found.most(found.spelling)),
    "mean spelling": lambda found: np.sqrt(found.mean(found.spelling)),
    "nearest gloss": lambda found: found.most(found.gloss),
    "nearest gloss, root": lambda found: np.sqrt(found.most(found.gloss)),
    "mean gloss": lambda found: np.sqrt(found.mean(found.gloss, found.has_gloss)),
    "nearest context": lambda found: found.most(found.context),
    "nearest context, squared": lambda found: found.most(found.context) ** 2,
    "mean context": lambda found: found.mean(found.context, found.is_attested),
    "spelling and context": lambda found: np.sqrt(found.most(found.spelling * found.context)),
    "spelling and gloss": lambda found: np.sqrt(found.most(found.spelling * found.gloss)),
    "gloss and context": lambda found: np.sqrt(found.most(found.gloss * found.context)),
}


def describe(groups: Groups, comparison: Comparison, heads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The (words, CANDIDATES) groups and their (words, CANDIDATES, FEATURES), given each head's chance."""
    rough = np.log(heads + 1e-4)[:, groups.head]
    for alike in (comparison.by_spelling, comparison.by_gloss):
        rough += 6 * matrices.dense_product(matrices.with_values(alike, alike.data**2), groups.by_word) ** 0.5
    chosen = matrices.top(rough, CANDIDATES)
    members, reference = groups.members[chosen.ravel()], comparison.reference
    word, member = matrices.row_of(members) // chosen.shape[1], members.indices
    attested = len(reference.vectors)
    found = _Candidates(
        groups,
        chosen,
        of_head=np.take_along_axis(heads, groups.head[chosen], 1),
        starts=members.indptr[:-1],
        spelling=comparison.by_spelling.toarray()[word, member],
        gloss=comparison.by_gloss.toarray()[word, member],
        context=np.maximum(comparison.by_context[word, np.minimum(member, attested)], 0),
        has_gloss=np.diff(reference.glosses.indptr)[member] > 0,
        is_attested=member < attested,
        is_as_long=reference.spellings.length[member] == comparison.length[word],
    )
    return chosen, np.stack([values(found) for values in FEATURES.values()], axis=-1, dtype=np.float32)


@cache
def _weights() -> np.ndarray:
    by_name = {row["feature"]: float(row["weight"]) for row in table("weights/groups")}
    return np.array([by_name[name] for name in FEATURES], np.float32)
