"""Writes `data/weights/groups.tsv`: `python -m pylex.evaluation.group_training LEXICON`, on a built lexicon.

Words are hidden from their groups and concepts, a fold at a time. The lexicon's held-out words are not used.
"""

import sys
from pathlib import Path

import numpy as np
from scipy import optimize, special

from pylex.database import files
from pylex.database.connection import Database
from pylex.learning import matrices
from pylex.placing import groups, hybrid
from pylex.placing.features import Evidence
from pylex.placing.groups import FEATURES, Groups
from pylex.placing.placer import Placer
from pylex.resources import ROOT
from pylex.vectors.contexts import Contexts

WORDS, FOLDS = 5000, 2
PENALTY = 0.1


def examples(db: Database, placer: Placer, words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """(words, candidates, FEATURES), and which candidates are right."""
    members, hidden = db.frame("placing/groups"), placer.without(words)
    found = Groups.of(members, hidden.reference)
    queries = hidden.queries(words, *Contexts.read(db, placer.columns, words).pooled(words))

    def read(evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
        heads = placer.model.ranker.probabilities(evidence)
        return groups.describe(found, evidence.shortlist.comparison, heads)

    chosen, features = map(
        np.concatenate, zip(*hybrid.each_block(hidden.reference, queries, read), strict=True)
    )
    own = set(members.select("word", "code").iter_rows())
    return features, np.array(
        [[(word, found.codes[at]) in own for at in row] for word, row in zip(words, chosen, strict=True)]
    )


def fit(features: np.ndarray, is_right: np.ndarray) -> np.ndarray:
    """Maximise the probability of choosing any right candidate."""
    features, is_right = features[is_right.any(axis=1)], is_right[is_right.any(axis=1)]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = features @ weights
        right = np.where(is_right, scores, -np.inf)
        error = special.softmax(scores, axis=1) - special.softmax(right, axis=1)
        value = (special.logsumexp(scores, axis=1) - special.logsumexp(right, axis=1)).sum()
        return value + PENALTY / 2 * weights @ weights, np.tensordot(error, features, 2) + PENALTY * weights

    return optimize.minimize(loss, np.zeros(features.shape[-1]), jac=True, method="L-BFGS-B").x


def main(path: Path) -> None:
    with files.reading(path) as db:
        placer = Placer.load(db, with_accepted=False)
        usable = set(db.frame("placing/groups")["word"]) - set(placer.model.unseen.tolist())
        words = hybrid.shuffled(
            [word for word in placer.model.voters.words.tolist() if len(word) > 1 and word in usable]
        )
        folds = [examples(db, placer, words[fold:WORDS:FOLDS]) for fold in range(FOLDS)]
    features, is_right = map(np.concatenate, zip(*folds, strict=True))
    weights = fit(features, is_right)
    hits = np.take_along_axis(is_right, matrices.top(features @ weights, groups.SUGGESTED), 1)
    print(f"on the training words: first {hits[:, 0].mean():.3f}, among five {hits.any(axis=1).mean():.3f}")
    lines = [f"{name}\t{weight:.3f}\n" for name, weight in zip(FEATURES, weights, strict=True)]
    (ROOT / "data/weights/groups.tsv").write_text("feature\tweight\n" + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
