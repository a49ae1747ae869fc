"""Verb classes in the lexicon: fitting the features, clustering, and storing a run."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from pylex.corpus.usage import affordable_cap
from pylex.database import models
from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.learning import matrices
from pylex.progress import log
from pylex.vectors.attested import Attested
from pylex.verbs import classes, features, memberships, polysemy, senses
from pylex.verbs import uses as verb_uses
from pylex.verbs.classes import Clustering, Points
from pylex.verbs.features import VerbSpace
from pylex.verbs.meanings import Meanings
from pylex.verbs.memberships import Clues

FEATURES = ["rich", "frames"]
MIN_USES = 5  # a verb with fewer is not clustered
FITTED_USES, MOST_FITTED = 30, 3000  # by default, these verbs set the centres and the rarer are only assigned
_SAMPLED = 1000  # uses of each verb
_SLOTS = ["subject", "object", "preposition", "oblique", "complement"]


@dataclass(frozen=True)
class Homes:
    """The class that fuzzy k-means gave each verb of the build's run, in the order of `VerbSpace.verbs`."""

    cluster: np.ndarray  # from 0
    is_fitted: np.ndarray


@dataclass(frozen=True)
class Verbs:
    """The stored features of the verbs, ready to cluster."""

    space: VerbSpace
    frames: pl.DataFrame

    @classmethod
    def load(cls, db: Database) -> "Verbs | None":
        space = models.load(db, "verbs", VerbSpace)
        return None if space is None else cls(space, db.frame("verbs/frames"))

    def usable(self, verbs: list[str], kind: str) -> list[str]:
        known = set(self.space.verbs.tolist())
        known = known & set(self.frames["verb"]) if kind == "frames" else known
        return [verb for verb in verbs if verb in known]

    def points(self, verbs: list[str], fitted: int, kind: str) -> Points:
        if kind == "frames":
            return classes.frame_points(features.frame_distributions(self.frames, verbs), fitted)
        return classes.rich_points(self.space, matrices.positions(verbs, self.space.verbs.tolist()), fitted)

    def cluster(
        self, verbs: list[str], fitted: int, kind: str, k: int | None, phi: float | None, seed: int
    ) -> Clustering:
        """Cluster the first `fitted` verbs and assign the others. Without k, the silhouette chooses it."""
        if k is None:
            return classes.best_by_silhouette(self.points(verbs, fitted, kind), phi, seed)
        return classes.cluster(self.points(verbs, fitted, kind), k, phi, seed, as_in_paper=kind == "frames")


def fit(db: Database, attested: Attested, unseen: list[str]) -> None:
    """Store the verbs' features, polysemy scores and classes. The scores learn nothing from `unseen`."""
    for table in (
        "memberships",
        "cluster_runs",
        "cluster_profiles",
        "polysemy_scores",
        "senses",
        "sense_counts",
    ):
        db.delete(table)
    for model in ("verbs", "verb homes"):
        db.delete("models", model=model)
    verbs = db.frame("verbs/frequent_verbs", least=MIN_USES).with_row_index("row")
    if verbs.is_empty():
        return
    # Words are numbered by frequency here, since their ids depend on the order in which corpora came.
    vocabulary = attested.vocabulary.with_row_index("rank")
    rank = np.full(db.value("select count(*) from words") + 1, -1)
    rank[vocabulary["word_id"].to_numpy()] = vocabulary["rank"].to_numpy()
    uses = db.frame(
        "verbs/sampled_uses", wanted=verbs, cap=affordable_cap(verbs["uses"].to_numpy(), _SAMPLED)
    )
    uses = uses.with_columns(**{slot: rank[uses[slot].to_numpy()] for slot in _SLOTS})
    nouns = (
        db.frame("placing/thesaurus")
        .filter(pl.col("head").str.head(1) <= "D")
        .join(vocabulary, on="word")
        .select("head", word="rank")
    )
    meanings = Meanings.read(db, verbs["verb"].to_list(), unseen)
    space = features.describe(
        verbs, uses, attested.vectors_of(verbs["verb"].to_list()), nouns, len(vocabulary), meanings
    )
    models.save(db, "verbs", space)

    scores = polysemy.scores(space, db.frame("verbs/subclasses").filter(~pl.col("verb").is_in(unseen)))
    db.insert("polysemy_scores", verbs.select("verb", polysemy=scores, diversity=space.diversity))
    cluster(db, "build", None, [], "rich", None, None, 0)


def cluster(
    db: Database,
    run: str,
    wanted: list[str] | None,
    new: list[str],
    kind: str,
    k: int | None,
    phi: float | None,
    seed: int,
) -> pl.DataFrame:
    """Cluster the `wanted` verbs, by default all, assign the `new` ones too, and store the run."""
    verbs = Verbs.load(db)
    if verbs is None:
        raise PylexError(f"no verb has {MIN_USES} uses or more. Add more text.")
    if wanted is None:
        chosen = verbs.usable(verbs.space.verbs.tolist(), kind)
        frequent = int((verbs.space.uses >= FITTED_USES).sum())
        fitted = min(len(chosen), MOST_FITTED, max(frequent, 200, 2 * (k or 0)))
    else:
        chosen = verbs.usable(wanted, kind)
        fitted = len(chosen)
    chosen = list(dict.fromkeys(chosen + verbs.usable(new, kind)))
    if left_out := sorted({*(wanted or []), *new} - set(chosen)):
        log.warning(
            "Not clustered, for having too few uses as a verb (under %d): %s.", MIN_USES, " ".join(left_out)
        )
    if not fitted:
        raise PylexError("none of the verbs has enough uses to be clustered.")
    found = verbs.cluster(chosen, fitted, kind, k, phi, seed)
    if found.has_collapsed:
        log.warning(
            "Some centres have collapsed into one at phi %g. Lower --phi, or leave it out.", found.phi
        )
    if kind == "rich":
        uses, homes = verb_uses.sample(db, chosen), found.memberships.argmax(axis=1)
        explanation = memberships.explain(
            Clues.of(uses), chosen, verb_uses.glossed(db), homes, fitted, found.memberships.shape[1]
        )
        found = replace(found, memberships=explanation.shares)
        if run == "build":
            models.save(db, "verb homes", Homes(homes, np.arange(len(homes)) < fitted))
            senses.store(db, chosen, uses, explanation)
    return store(db, run, chosen, found, kind, seed)


def store(db: Database, run: str, verbs: list[str], found: Clustering, kind: str, seed: int) -> pl.DataFrame:
    """Keep a run with its clusters' profiles, and return its memberships, each verb's largest first."""
    k = found.memberships.shape[1]
    order = np.argsort(-found.memberships, axis=1, kind="stable")
    shares = np.take_along_axis(found.memberships, order, 1)
    # Nearly all of the whole lexicon's memberships are zero.
    verb, place = np.nonzero(shares > 0 if run == "build" else np.ones_like(shares))
    rows = pl.DataFrame(
        {
            "verb": pl.Series(verbs).gather(verb),
            "cluster": order[verb, place] + 1,
            "membership": shares[verb, place],
        }
    )
    db.replace("memberships", rows.with_columns(run=pl.lit(run)), run=run)
    settings = {"run": run, "features": kind, "k": k, "phi": found.phi, "seed": seed}
    db.replace(
        "cluster_runs",
        pl.DataFrame(
            [
                settings
                | {"partition_coefficient": found.partition_coefficient, "silhouette": found.silhouette}
            ]
        ),
        run=run,
    )
    db.delete("cluster_profiles", run=run)
    db.append("verbs/cluster_profiles", run=run, frequent=db.frame("verbs/frequent_verbs", least=MIN_USES))
    return db.frame("verbs/named_memberships", given=rows.with_row_index("place"), run=run)
