"""A verb's membership in a class: the share of its uses that the class explains.

Fuzzy k-means gives each verb a home class. A class is then the mean distribution of its verbs' clues, and a
verb is a mixture of classes, whose shares EM finds. A verb is taken out of its home before its uses are
weighed: a class that had learnt them would explain them all.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices
from pylex.parallel import thread_map

# The power of each clue's likelihood. Clues repeat one another, so their plain product would be far too sure.
POWERS = {
    "frame": 0.4,
    "subject": 0.4,
    "object": 0.6,
    "preposition": 0.4,
    "oblique": 0.4,
    "complement": 0.4,
    "second_before": 0.4,
    "before": 0.4,
    "after": 0.4,
    "second_after": 0.4,
}
BACKGROUND = 0.05  # the part of a class's distribution that is that of all verbs
HOME_USES = 3.0  # imagined uses in the home class, which decide for a verb that has few real ones
# A use goes elsewhere only if it is this many times likelier there, since the home also rests on the verb's
# glosses, and neighbouring classes would else share out a plain verb. The home is more doubtful for a verb of
# one character, whose glosses are many, or with no gloss.
HOME_ODDS, DOUBTFUL_HOME_ODDS = 20.0, 5.0
# A class that wins this share against those odds is a sense, and gets the root of the odds itself, so that
# its uses are not left scattered over its neighbours.
SENSE_SHARE = 0.035
FIRST_ROUNDS, ROUNDS = 3, 12  # of EM: among all classes, then twice among a verb's likeliest
_LIKELIEST = 16
FULL_SAY = 100  # a verb with fewer uses shapes its class that much less
_LEAST = 0.01  # smaller shares are what EM has not yet taken to zero
_BLOCK = 4096  # uses that are worked on at once, so that they stay in the processor's cache


@dataclass(frozen=True)
class Clues:
    """What is known of each use. Uses are in the order of their verbs."""

    verb: np.ndarray  # (uses,)
    powers: sparse.csr_array  # (uses, clues)

    @classmethod
    def of(cls, uses: pl.DataFrame) -> "Clues":
        """From `uses.sample`."""
        codes = uses.with_columns(pl.col("frame").rank("dense")).select(pl.col(*POWERS).cast(pl.Int32))
        columns = codes.to_numpy(order="c")
        is_given = columns >= 0
        widths = columns.max(axis=0, initial=0) + 1
        indices = (columns + (np.cumsum(widths) - widths).astype(np.int32))[is_given]
        is_used = np.bincount(indices, minlength=1) > 0
        powers = np.broadcast_to(np.array(list(POWERS.values()), np.float32), columns.shape)[is_given]
        starts = np.append(0, np.cumsum(is_given.sum(axis=1)))
        matrix = (powers, (np.cumsum(is_used, dtype=np.int32) - 1)[indices], starts.astype(np.int32))
        return cls(uses["row"].to_numpy(), sparse.csr_array(matrix, (len(uses), int(is_used.sum()))))


@dataclass(frozen=True)
class Explanation:
    shares: np.ndarray  # (verbs, k) adding up to 1 for a verb
    cluster: np.ndarray  # (uses,) the class that most likely explains the use
    clarity: np.ndarray  # (uses,) the probability of that


def explain(
    clues: Clues, names: list[str], glossed: set[str], homes: np.ndarray, fitted: int, k: int
) -> Explanation:
    """The shares of the verbs `names`, whose classes are `homes`. Only the first `fitted` shape them."""
    sizes = np.bincount(clues.verb, minlength=len(homes))
    firsts = np.cumsum(sizes) - sizes
    by_class, at_home = _log_ratios(clues, homes, sizes, fitted, k)
    is_glossed = np.array([name in glossed for name in names])
    is_sure = is_glossed & np.array([len(name) > 1 for name in names])
    odds = np.where(is_sure, HOME_ODDS, DOUBTFUL_HOME_ODDS).astype(np.float32)
    found = Explanation(
        np.eye(k)[homes], np.zeros(len(clues.verb), np.int32), np.zeros(len(clues.verb), np.float32)
    )

    def solve(verbs: np.ndarray) -> None:
        is_use = np.arange(sizes[verbs].max()) < sizes[verbs, None]
        padded = (firsts[verbs, None] + np.arange(is_use.shape[1]) * is_use).ravel()
        uses = padded[is_use.ravel()]
        logs = clues.powers[padded] @ by_class
        logs[np.arange(len(padded)), homes[clues.verb[padded]]] = at_home[padded]
        likelihoods = np.exp(logs, out=logs).reshape(*is_use.shape, k)
        home = np.eye(k, dtype=np.float32)[homes[verbs]]
        even, bare = np.full_like(home, 1 / k), ~is_glossed[verbs]
        # Without a gloss, k-means puts a verb of two senses between them, in a class that fits neither.
        by_uses = _mixture(likelihoods[bare], is_use[bare], home[bare], even[bare], ROUNDS)
        home[bare] = np.eye(k)[by_uses.argmax(axis=1)]
        likelihoods[np.arange(len(verbs)), :, home.argmax(axis=1)] *= odds[verbs, None]
        shares = _mixture(likelihoods, is_use, home, even, FIRST_ROUNDS)
        kept = matrices.top(shares + home, _LIKELIEST)
        likelihoods = np.stack([rows[:, columns] for rows, columns in zip(likelihoods, kept, strict=True)])
        home, shares = (np.take_along_axis(values, kept, 1) for values in (home, shares))
        shares = _mixture(likelihoods, is_use, home, shares, ROUNDS)
        likelihoods *= np.where((shares >= SENSE_SHARE) & (home == 0), odds[verbs, None] ** 0.5, 1)[:, None]
        shares = _mixture(likelihoods, is_use, home, shares, ROUNDS)
        shares *= shares >= _LEAST
        found.shares[verbs] = 0
        found.shares[verbs[:, None], kept] = shares
        joint = (likelihoods * shares[:, None, :])[is_use]
        best = joint.argmax(axis=1)
        found.cluster[uses] = kept[np.nonzero(is_use)[0], best]
        found.clarity[uses] = joint[np.arange(len(uses)), best] / joint.sum(axis=1)

    # New verbs get blocks of their own, so that they do not even change the others' rounding.
    rows = np.flatnonzero(sizes)
    list(thread_map(solve, [*_blocks(rows[rows < fitted], sizes), *_blocks(rows[rows >= fitted], sizes)]))
    found.shares[:] /= found.shares.sum(axis=1, keepdims=True)
    return found


def _log_ratios(
    clues: Clues, homes: np.ndarray, sizes: np.ndarray, fitted: int, k: int
) -> tuple[np.ndarray, np.ndarray]:
    """How much likelier than in general each clue is in each class, (clues, k), and each use is in its verb's
    home without that verb, (uses,). A home with no other verb is like verbs in general.
    """
    width, use = clues.powers.shape[1], matrices.row_of(clues.powers)
    say = np.minimum(sizes / FULL_SAY, 1) * (np.arange(len(homes)) < fitted)
    pairs, pair = np.unique(
        clues.verb[use].astype(np.int64) * width + clues.powers.indices, return_inverse=True
    )
    verb, clue = np.divmod(pairs, width)
    own = np.bincount(pair) * say[verb] / sizes[verb]
    totals = np.bincount(clue * k + homes[verb], own, width * k).reshape(width, k)
    masses = np.bincount(homes, say, k)
    general = totals.sum(axis=1) / max(masses.sum(), 1e-9)

    def log_ratio(total: np.ndarray, mass: np.ndarray, chance: np.ndarray) -> np.ndarray:
        # One imagined verb like verbs in general steadies a small class.
        ratio = (total / np.maximum(chance, 1e-12) + 1) / (mass + 1)
        return np.log((BACKGROUND + (1 - BACKGROUND) * ratio).astype(np.float32)) * (chance > 0)

    without = log_ratio(totals[clue, homes[verb]] - own, masses[homes[verb]] - say[verb], general[clue])
    at_home = np.bincount(use, without[pair] * clues.powers.data, len(clues.verb))
    # Most clues never occur in most classes, and those cells are the same for a whole class.
    by_class = log_ratio(np.zeros(k), masses, np.ones(k)) * (general > 0)[:, None]
    clue, cluster = np.nonzero(totals)
    by_class[clue, cluster] = log_ratio(totals[clue, cluster], masses[cluster], general[clue])
    return by_class, at_home


def _blocks(verbs: np.ndarray, sizes: np.ndarray) -> Iterator[np.ndarray]:
    """The verbs, in groups with about as many uses each."""
    verbs = verbs[np.argsort(-sizes[verbs], kind="stable")]
    while len(verbs):
        block, verbs = np.split(verbs, [max(_BLOCK // sizes[verbs[0]], 1)])
        yield block


def _mixture(
    likelihoods: np.ndarray, is_use: np.ndarray, home: np.ndarray, shares: np.ndarray, rounds: int
) -> np.ndarray:
    """(verbs, k) shares by EM, from `likelihoods` (verbs, uses, k), of which some only pad the array."""
    for _ in range(rounds):
        weights = is_use / (likelihoods @ shares[:, :, None])[:, :, 0]
        shares = shares * (weights[:, None, :] @ likelihoods)[:, 0] + HOME_USES * home
        shares = np.maximum(shares / shares.sum(axis=1, keepdims=True), 1e-12)  # subnormal numbers are slow
    return shares
