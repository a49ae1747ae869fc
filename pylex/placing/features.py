"""What the ranker sees of each candidate head: the signals' votes, the head itself, and the word.

To add a feature, add an entry to `FEATURES`. A stored ranker knows the names that it was fitted on.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from pylex.corpus.segmenter import dictionary_tag
from pylex.learning import matrices
from pylex.placing.comparison import Comparison, Queries, compare
from pylex.placing.reference import Reference
from pylex.placing.signals import SIGNALS
from pylex.text.tags import TAG

CANDIDATES = 40
_CLASSES = 12  # as in Cilin; any further class counts as the last


@dataclass(frozen=True)
class Shortlist:
    """Each word's likeliest heads by the signals' weighted votes."""

    comparison: Comparison
    prior: np.ndarray  # (words, heads) a rough score; all zeros where nothing is known of the word
    candidates: np.ndarray  # (words, CANDIDATES) heads
    # By signal, (words, CANDIDATES): its share of votes for the head, for its subclass and for its class.
    head_votes: dict[str, np.ndarray]
    subclass_votes: dict[str, np.ndarray]
    class_votes: dict[str, np.ndarray]
    strengths: dict[str, np.ndarray]  # by signal, (words, 1): its votes for all heads together


@dataclass(frozen=True)
class Feature:
    name: str
    family: str
    values: Callable[[Shortlist], np.ndarray]  # (words, CANDIDATES), or (words, 1)


@dataclass(frozen=True)
class Evidence:
    shortlist: Shortlist
    features: np.ndarray  # (words, CANDIDATES, FEATURES)


def of_word(name: str, values: Callable[[Comparison], np.ndarray]) -> Feature:
    """A feature from (words,) values."""
    return Feature(name, "word", lambda found: values(found.comparison)[:, None])


def of_head(name: str, values: Callable[[Reference], np.ndarray]) -> Feature:
    """A feature from (heads,) values."""
    return Feature(name, "head itself", lambda found: values(found.comparison.reference)[found.candidates])


def _head_votes(signal: str, found: Shortlist) -> np.ndarray:
    return np.log(found.head_votes[signal] + 0.003)


def _subclass_votes(signal: str, found: Shortlist) -> np.ndarray:
    return np.log(found.subclass_votes[signal] + 0.01)


def _class_votes(signal: str, found: Shortlist) -> np.ndarray:
    return found.class_votes[signal]


def _strength(signal: str, found: Shortlist) -> np.ndarray:
    return np.log(found.strengths[signal] + 1e-3)


def _tag_fit(found: Shortlist) -> np.ndarray:
    theirs = found.comparison.reference.head_tags[found.candidates]
    return np.einsum("wt,wct->wc", found.comparison.queries.descriptions.tags, np.log(theirs + 0.02))


def _tag_share(tag: str, found: Shortlist) -> np.ndarray:
    return found.comparison.queries.descriptions.tags[:, TAG[tag], None]


def _prior(found: Shortlist) -> np.ndarray:
    return np.log(np.take_along_axis(found.prior, found.candidates, 1) + 1e-3)


def _is_in_class(number: int, reference: Reference) -> np.ndarray:
    return np.minimum(reference.heads.top_class, _CLASSES - 1) == number


def _has_length(length: int, found: Comparison) -> np.ndarray:
    return np.minimum(found.length, 4) == length


def _has_tag(letter: str, found: Comparison) -> np.ndarray:
    return np.array([dictionary_tag(word).lstrip("+")[0] == letter for word in found.queries.words])


def _context_similarity(found: Comparison, rows: np.ndarray) -> np.ndarray:
    return found.by_context[np.arange(len(rows)), np.minimum(rows, len(found.reference.vectors))]


def _is_long(found: Comparison, rows: np.ndarray) -> np.ndarray:
    return (rows >= 0) & (found.reference.spellings.length[rows] > 1)


FEATURES = [
    *(
        Feature(f"{signal.name}: {level}", signal.family, partial(votes, signal.name))
        for level, votes in {"head": _head_votes, "subclass": _subclass_votes, "class": _class_votes}.items()
        for signal in SIGNALS
    ),
    *(
        Feature(f"{signal.name}: strength", signal.family, partial(_strength, signal.name))
        for signal in SIGNALS
    ),
    Feature("tagged like its members", "parts of speech", _tag_fit),
    *(
        Feature(f"tagged {tag}", "parts of speech", partial(_tag_share, tag))
        for tag in ("noun", "verb", "nominal", "adjective", "adverb")
    ),
    Feature("prior", "mixture", _prior),
    *(of_head(f"in class {number + 1}", partial(_is_in_class, number)) for number in range(_CLASSES)),
    of_head("members", lambda reference: np.log(reference.sizes[:, 0] + 0.5)),
    of_head("attested members", lambda reference: np.log(reference.sizes[:, 1] + 0.5)),
    of_head("new members", lambda reference: np.log(reference.new_sizes + 0.5)),
    of_word("is attested", lambda found: found.queries.uses > 0),
    of_word("uses", lambda found: np.log1p(np.minimum(found.queries.uses, 300))),
    of_word("two characters", partial(_has_length, 2)),
    of_word("three characters", partial(_has_length, 3)),
    of_word("four characters or more", partial(_has_length, 4)),
    of_word("dictionary noun", partial(_has_tag, "n")),
    of_word("dictionary verb", partial(_has_tag, "v")),
    of_word("dictionary adjective", partial(_has_tag, "a")),
    of_word("nearest neighbour", lambda found: found.nearest),
    of_word("used like its prefix", lambda found: _context_similarity(found, found.prefix)),
    of_word("used like its suffix", lambda found: _context_similarity(found, found.suffix)),
    of_word("long prefix", lambda found: _is_long(found, found.prefix)),
    of_word("long suffix", lambda found: _is_long(found, found.suffix)),
]


def feature_names() -> list[str]:
    return [feature.name for feature in FEATURES]


def gather(reference: Reference, queries: Queries) -> Evidence:
    shortlist = _shortlist(compare(reference, queries))
    features = np.empty((*shortlist.candidates.shape, len(FEATURES)), np.float32)
    for column, feature in enumerate(FEATURES):
        features[..., column] = feature.values(shortlist)
    return Evidence(shortlist, features)


def _shortlist(comparison: Comparison) -> Shortlist:
    heads = comparison.reference.heads
    votes = np.stack([signal.votes(comparison) for signal in SIGNALS])
    totals = votes.sum(axis=2, keepdims=True)
    votes /= np.maximum(totals, 1e-12)
    by_subclass = heads.by_subclass(votes)
    classes = np.eye(heads.top_class.max() + 1, dtype=np.float32)[:, heads.top_class]
    by_class = by_subclass @ (heads.by_subclass(classes) > 0).T.astype(np.float32)

    prior = np.tensordot(np.array([signal.weight for signal in SIGNALS], np.float32), votes, 1)
    prior *= heads.by_subclass(prior)[:, heads.subclass] + 1
    prior += 1e-9 * comparison.reference.sizes[:, 0] * prior.any(axis=1, keepdims=True)
    candidates = matrices.top(prior, CANDIDATES)

    def by_signal(shares: np.ndarray, columns: np.ndarray) -> dict[str, np.ndarray]:
        chosen = np.take_along_axis(shares, columns[None], 2)
        return {signal.name: share for signal, share in zip(SIGNALS, chosen, strict=True)}

    return Shortlist(
        comparison,
        prior,
        candidates,
        by_signal(votes, candidates),
        by_signal(by_subclass, heads.subclass[candidates]),
        by_signal(by_class, heads.top_class[candidates]),
        {signal.name: total for signal, total in zip(SIGNALS, totals, strict=True)},
    )
