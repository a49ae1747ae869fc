"""What a verb's glosses and characters say of its meaning."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.vectors.glossary import Glossary

_DOUBT = 0.5  # added to a clue's evidence, so that a clue seen in few words says little


@dataclass(frozen=True)
class Meanings:
    """A row for each verb; one of zeros where nothing is known."""

    glosses: sparse.csr_array  # (verbs, terms)
    subclasses: np.ndarray  # (verbs, subclasses) those that its gloss terms and characters point to
    heads: np.ndarray  # (verbs, heads) likewise

    @classmethod
    def read(cls, db: Database, verbs: list[str], unseen: list[str]) -> "Meanings":
        """Where a term or character points is learnt from the thesaurus's other verbs, less `unseen`.

        These are too rare in the corpora to be clustered, so no clustered verb's own category is ever read.
        """
        others = (
            db.frame("placing/thesaurus")
            .filter(pl.col("head").str.contains("^[F-J]"), ~pl.col("word").is_in([*verbs, *unseen]))
            .group_by("word")
            .agg(pl.col("head").unique().sort())
            .sort("word")
        )
        words = [*verbs, *others["word"]]
        glosses = Glossary.read(db, words).of(words)
        clues = (glosses, matrices.by_rarity(matrices.indicator(words, {})))

        def pointed_to(width: int) -> np.ndarray:
            codes = [[head[:width] for head in heads] for heads in others["head"].to_list()]
            filed = matrices.unit_sparse_rows(matrices.indicator(codes, {}))
            by_gloss, by_character = (_votes(kind, filed) for kind in clues)
            # Squaring favours a category on which the two agree.
            return matrices.unit_rows(np.square(by_gloss + by_character))

        return cls(glosses[: len(verbs)], pointed_to(2), pointed_to(4))


def _votes(clues: sparse.csr_array, filed: sparse.csr_array) -> np.ndarray:
    """(verbs, categories) from `clues` (verbs and then others, clues) and `filed` (others, categories)."""
    verbs = clues.shape[0] - filed.shape[0]
    clues = matrices.with_values(clues, clues.data**2)
    evidence = (clues[verbs:].T @ filed).tocsr()
    shares = evidence.data / (evidence.sum(axis=1)[matrices.row_of(evidence)] + _DOUBT)
    return matrices.unit_rows(np.sqrt(clues[:verbs] @ matrices.with_values(evidence, shares).toarray()))
