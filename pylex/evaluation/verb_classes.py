"""Scores of the lexicon's verb classes, and Han and Zhao's experiments on their gold list."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from pylex.database.connection import Database
from pylex.evaluation import clustering, gold, results, verb_senses
from pylex.evaluation.results import Result, over_seeds
from pylex.learning import matrices
from pylex.verbs import classes, fuzzy, memberships, stage, uses
from pylex.verbs.classes import Clustering
from pylex.verbs.stage import Verbs

SEEDS = 10
PAPER_KS = range(25, 30)
PAPER_K = 26
FREQUENT = 600  # verbs in the second gold


def run(db: Database) -> None:
    listed = gold.load(db, "gold_verbs").filter(pl.col("codes").list.len() > 0)
    truth = _classes(listed)
    found = list(_baselines(truth))
    if verbs := Verbs.load(db):
        for kind in stage.FEATURES:
            found += _on_gold_list(db, verbs, listed, kind)
        found += _polysemy_scores(db, listed)
        held = _held(db, verbs)
        found += _on_frequent_verbs(db, verbs, held, listed["verb"].to_list())
        found += verb_senses.scores(db, verbs.space, held, listed)
    for experiment in ("verb-clustering", "polysemy", "frequent-verbs", "verb-senses"):
        db.delete("results", experiment=experiment)
    results.store(db, found)


def _held(db: Database, verbs: Verbs) -> np.ndarray:
    """(verbs, k) the memberships that the lexicon holds."""
    rows = db.frame("evaluation/memberships")
    held = np.zeros((len(verbs.space.verbs), db.value("select k from cluster_runs where run = 'build'")))
    verb = matrices.positions(rows["verb"], verbs.space.verbs.tolist())
    held[verb, rows["cluster"].to_numpy() - 1] = rows["membership"].to_numpy()
    return held


def _classes(listed: pl.DataFrame) -> np.ndarray:
    return matrices.indicator(listed["codes"].to_list(), {}).toarray() > 0


def _baselines(truth: np.ndarray) -> Iterator[Result]:
    """These need no corpus, so they cover the whole list."""
    n, random = len(truth), np.random.default_rng(0)
    # The paper does not describe its random clusterings. Here a verb has about as many clusters as classes.
    ks = random.choice(PAPER_KS, SEEDS)
    tries = [clustering.measures(clustering.members(random.dirichlet(np.full(k, 0.1), n)), truth) for k in ks]
    for condition, scores in (
        ("random", max(tries, key=lambda scores: scores["f"])),
        ("complete", clustering.measures(np.ones((n, 1), bool), truth)),
        ("singleton", clustering.measures(np.eye(n, dtype=bool), truth)),
    ):
        yield from over_seeds("verb-clustering", condition, [scores], n)
    yield from over_seeds(
        "polysemy", "all-polysemous", [clustering.detection(np.ones(n, bool), truth.sum(axis=1) > 1)], n
    )


def _seeded(verbs: Verbs, chosen: list[str], kind: str, k: int) -> list[Clustering]:
    points = verbs.points(chosen, len(chosen), kind)
    if k > min(len(chosen), fuzzy.distinct_points(points.coordinates)):
        return []
    return [classes.cluster(points, k, None, seed, as_in_paper=kind == "frames") for seed in range(SEEDS)]


def _from_uses(run: Clustering, verbs: list[str], glossed: set[str], clues: memberships.Clues) -> Clustering:
    n, k = run.memberships.shape
    return replace(
        run,
        memberships=memberships.explain(clues, verbs, glossed, run.memberships.argmax(axis=1), n, k).shares,
    )


def _scored(
    experiment: str, condition: str, runs: list[np.ndarray], verbs: list[str], truth: np.ndarray
) -> list[Result]:
    """The runs' memberships against `truth`, and the same clusters shuffled within word length."""
    random, lengths = np.random.default_rng(0), np.array([len(verb) for verb in verbs])
    found = [clustering.members(run) for run in runs]
    shuffled = [clustering.shuffled_within(clusters, lengths, random) for clusters in (found * SEEDS)[:SEEDS]]
    return [
        result
        for name, clusterings in ((condition, found), (f"{condition}-same-sizes", shuffled))
        if clusterings
        for result in over_seeds(
            experiment, name, [clustering.measures(clusters, truth) for clusters in clusterings], len(truth)
        )
    ]


def _on_gold_list(db: Database, verbs: Verbs, listed: pl.DataFrame, kind: str) -> Iterator[Result]:
    chosen = verbs.usable(listed["verb"].to_list(), kind)
    truth = _classes(listed.filter(pl.col("verb").is_in(chosen)))
    for table in ("memberships", "cluster_runs", "cluster_profiles"):
        db.delete(table, run=f"paper-{kind}")
    if len(chosen) < PAPER_KS[0]:
        return
    clues = memberships.Clues.of(uses.sample(db, chosen)) if kind == "rich" else None
    glossed = uses.glossed(db)
    for k in PAPER_KS:
        runs = [
            _from_uses(run, chosen, glossed, clues) if clues else run
            for run in _seeded(verbs, chosen, kind, k)
        ]
        yield from _scored("verb-clustering", f"{kind}-{k}", [run.memberships for run in runs], chosen, truth)
        if k == PAPER_K and runs:
            stage.store(db, f"paper-{kind}", chosen, runs[0], kind, 0)
            tests = {
                "membership": [(run.memberships >= fuzzy.THRESHOLD).sum(axis=1) > 1 for run in runs],
                "confusion-index": [fuzzy.confusion_index(run.memberships) > fuzzy.THRESHOLD for run in runs],
            }
            for test, verdicts in tests.items():
                scores = [clustering.detection(verdict, truth.sum(axis=1) > 1) for verdict in verdicts]
                yield from over_seeds("polysemy", f"{kind}-{test}", scores, len(chosen))


def _polysemy_scores(db: Database, listed: pl.DataFrame) -> Iterator[Result]:
    scored = listed.join(db.frame("evaluation/polysemy"), on="verb")
    is_polysemous = (scored["codes"].list.len() > 1).to_numpy()
    signs = {
        "score": scored["polysemy"],
        "word-length": -scored["verb"].str.len_chars().cast(pl.Int64),
        "frequency": scored["uses"],
    }
    for condition, values in signs.items() if 0 < is_polysemous.sum() < len(scored) else ():
        yield Result(
            "polysemy",
            condition,
            "roc-auc",
            clustering.roc_auc(values.to_numpy(), is_polysemous),
            len(scored),
        )


def _on_frequent_verbs(db: Database, verbs: Verbs, held: np.ndarray, left_out: list[str]) -> list[Result]:
    """The second gold: the most frequent verbs of two characters, with their subclasses in the thesaurus."""
    frequent = pl.DataFrame(
        {"verb": verbs.usable(verbs.space.verbs[verbs.space.uses >= 20].tolist(), "frames")},
        {"verb": pl.String},
    )
    listed = (
        frequent.join(db.frame("verbs/subclasses"), on="verb", maintain_order="left")
        .filter(~pl.col("verb").is_in(left_out), pl.col("verb").str.len_chars() == 2)
        .head(FREQUENT)
    )
    if len(listed) < 100:
        return []
    chosen, truth = listed["verb"].to_list(), _classes(listed)
    shares = held[matrices.positions(chosen, verbs.space.verbs.tolist())]
    clusterings = {
        "rich": [shares],
        "rich-main": [np.eye(shares.shape[1])[shares.argmax(axis=1)]],
        "frames": [run.memberships for run in _seeded(verbs, chosen, "frames", truth.shape[1])],
    }
    found = over_seeds(
        "frequent-verbs", "complete", [clustering.measures(np.ones((len(truth), 1), bool), truth)], len(truth)
    )
    for condition, runs in clusterings.items():
        found += _scored("frequent-verbs", condition, runs, chosen, truth)
    return found
