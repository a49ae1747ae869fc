"""The cascade's doubtful choices, weighed by a linear model that has learnt from a parser.

`data/weights/frames.tsv` has a row for each named feature and a column for each outcome.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from pylex.resources import ROOT

WEIGHTS = ROOT / "data/weights/frames.tsv"
# What may follow a verb and the complement that is bound to it.
ENDINGS = ["", "NP", "VP", "S", "PP", "MP", "TP", "JP", "NP VP", "NP NP", "NP S", "NP PP", "NP MP", "NP JP"]
# `sound`: the word is a verb here, and the rest of its frame (把, 被, PP, bound complement) is right.
OUTCOMES = [*(f"V {ending}".strip() for ending in ENDINGS), "sound"]
MARGIN = 0.8  # the log odds by which the model must prefer another reading to the grammar's


class Cues(NamedTuple):
    """Features that depend on one thing, such as the verb, and so are looked up once for each such thing."""

    features: dict[str, pa.Array]  # by name, (things,) values
    which: np.ndarray  # (uses,) into the things


@dataclass(frozen=True)
class Odds:
    """Log odds for each use."""

    endings: np.ndarray  # (ENDINGS, uses)
    is_sound: np.ndarray

    def better_endings(self, given: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The uses for which another ending is much likelier than the `given` one, and that ending."""
        uses = np.flatnonzero(self.endings.max(axis=0) > self._of(given) + MARGIN)
        return uses, self.endings[:, uses].argmax(axis=0)

    def clarity(self, endings: np.ndarray) -> np.ndarray:
        """The probability that each use is a verb in the frame with this ending."""
        return np.exp(self._of(endings)) / np.exp(self.endings).sum(axis=0) / (1 + np.exp(-self.is_sound))

    def _of(self, endings: np.ndarray) -> np.ndarray:
        return self.endings[endings, np.arange(len(endings))]


def weigh(cues: list[Cues]) -> Odds:
    tables = _weights()
    total = np.zeros((len(cues[0].which), len(OUTCOMES)), np.float32)
    for features, which in cues:
        shared = np.zeros((len(next(iter(features.values()))), len(OUTCOMES)), np.float32)
        for name, values in features.items():
            known, weights = tables[name]
            shared += weights.take(pc.index_in(values, known).fill_null(len(known)).to_numpy(), axis=0)
        total += shared.take(which, axis=0)
    scores = np.ascontiguousarray(total.T)
    return Odds(scores[: len(ENDINGS)], scores[-1])


@cache
def _weights() -> dict[str, tuple[pa.Array, np.ndarray]]:
    """By feature, its known values and their weights, with a last row of zeros for any other value."""
    rows = csv.read_csv(
        WEIGHTS,
        parse_options=csv.ParseOptions(delimiter="\t", quote_char=False),
        convert_options=csv.ConvertOptions(column_types=dict.fromkeys(OUTCOMES, pa.float32())),
    )
    tables = {}
    for name in pc.unique(rows["feature"]).to_pylist():
        own = rows.filter(pc.equal(rows["feature"], name))
        weights = np.column_stack([own[outcome].fill_null(0).to_numpy() for outcome in OUTCOMES])
        tables[name] = own["value"].combine_chunks(), np.pad(weights, ((0, 1), (0, 0)))
    return tables
