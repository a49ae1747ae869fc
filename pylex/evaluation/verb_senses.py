"""Whether the lexicon gives several classes to the verbs that have several senses, and one to the others."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from pylex.database import models
from pylex.database.connection import Database
from pylex.evaluation import clustering, pseudo_verbs
from pylex.evaluation.results import Result, over_seeds
from pylex.verbs import fuzzy, memberships, uses
from pylex.verbs.features import VerbSpace
from pylex.verbs.stage import Homes

WELL_ATTESTED = 200  # uses
_SHUFFLES = 10


def scores(db: Database, space: VerbSpace, held: np.ndarray, listed: pl.DataFrame) -> Iterator[Result]:
    """`held` has the memberships of the verbs of `space`, and `listed` is the paper's list."""
    yield from _on_pseudo_verbs(db, space, held.shape[1], ~np.isin(space.verbs, listed["verb"].to_list()))
    is_attested = space.uses >= WELL_ATTESTED
    verbs, classes = space.verbs[is_attested], (held[is_attested] >= fuzzy.THRESHOLD).sum(axis=1)
    random, lengths = np.random.default_rng(0), np.strings.str_len(verbs)
    shuffled = [clustering.shuffled_within(classes, lengths, random) for _ in range(_SHUFFLES)]
    polysemous = listed.filter(pl.col("codes").list.len() > 1)
    plain = db.frame("verbs/subclasses").filter(pl.col("codes").list.len() == 1)
    for measure, tested, is_right in (
        ("polysemous-in-several", polysemous, lambda counts: counts > 1),
        ("one-subclass-in-one", plain, lambda counts: counts == 1),
    ):
        at = np.flatnonzero(np.isin(verbs, tested["verb"].to_list()))
        for condition, runs in (("lexicon", [classes]), ("shuffled", shuffled)) if len(at) else ():
            found = [{measure: is_right(counts[at]).mean()} for counts in runs]
            yield from over_seeds("verb-senses", condition, found, len(at))


def _on_pseudo_verbs(db: Database, space: VerbSpace, k: int, is_free: np.ndarray) -> Iterator[Result]:
    """Plant pseudo-verbs among the verbs that shape the lexicon's classes, and find all memberships again."""
    homes = models.load(db, "verb homes", Homes)
    if homes is None:
        return
    fitted, random = int(homes.is_fitted.sum()), np.random.default_rng(0)
    candidates = np.flatnonzero(homes.is_fitted & is_free & (space.uses >= pseudo_verbs.LEAST_USES))
    sources = pseudo_verbs.pairs(candidates, homes.cluster, random)
    if not len(sources):
        return
    names = space.verbs[:fitted].tolist()
    planted = pseudo_verbs.planted(uses.sample(db, names), sources, fitted)
    names += [f"{names[one]}+{names[other]}" for one, other in sources]
    # A pseudo-verb has no gloss, so its uses choose its home. It starts in a class drawn at random.
    at_home = np.append(homes.cluster[:fitted], random.integers(k, size=len(sources)))
    shares = memberships.explain(
        memberships.Clues.of(planted), names, uses.glossed(db), at_home, fitted, k
    ).shares
    found, classes = shares[fitted:], shares.argmax(axis=1)[sources]
    is_test = classes[:, 0] != classes[:, 1]
    found, classes = found[is_test], classes[is_test]
    shuffled = [random.permutation(found) for _ in range(_SHUFFLES)]
    for condition, runs in (("lexicon", [found]), ("shuffled", shuffled)) if len(found) else ():
        rates = [{"pseudo-verbs-in-both": pseudo_verbs.found_both(run, classes)} for run in runs]
        yield from over_seeds("verb-senses", condition, rates, len(found))
