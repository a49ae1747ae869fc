"""What another region says instead, with the probability that the two words mean the same."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from pylex.database.connection import Database
from pylex.learning.network import Network, softmax
from pylex.parallel import thread_map
from pylex.regions import candidates, evidence
from pylex.regions.descriptions import Descriptions
from pylex.regions.style import Meanings
from pylex.resources import ROOT

FOLDER = ROOT / "data" / "equivalents"
WEIGHTS, SUBSTITUTIONS = FOLDER / "weights.tsv", FOLDER / "substitutions.tsv"
ASKED = ["region", "word", "other_region"]
PAIR = [*ASKED, "other_word"]
SHOWN = 5
_LEAST = 0.001
_BIAS, _OUTPUT = "(bias)", "(output)"  # the two rows of the weights that are no features


@dataclass(frozen=True)
class Model:
    features: list[str]
    network: Network  # its two outputs are "different" and "the same"

    def probabilities(self, pairs: pl.DataFrame) -> np.ndarray:
        return softmax(self.network.scores(pairs.select(self.features).to_numpy()))[:, 1]

    def table(self) -> pl.DataFrame:
        """A row for each feature: how it is standardised, and its weight in the log odds and in each unit."""
        net = self.network
        direct = np.column_stack([net.mean, net.scale, np.diff(net.linear)])
        units = np.vstack([net.hidden, net.bias, np.diff(net.output).T])
        names = ["mean", "scale", "direct", *(f"unit_{n}" for n in range(1, units.shape[1] + 1))]
        values = pl.DataFrame(np.hstack([np.pad(direct, ((0, 2), (0, 0))), units]), names, orient="row")
        return values.insert_column(0, pl.Series("feature", [*self.features, _BIAS, _OUTPUT]))

    @classmethod
    def of(cls, table: pl.DataFrame) -> "Model":
        values = table.drop("feature").to_numpy().astype(np.float32)
        (mean, scale, direct), units = values[:-2, :3].T, values[:, 3:]
        output, linear = (np.column_stack([0 * odds, odds]) for odds in (units[-1], direct))
        return cls(
            table["feature"][:-2].to_list(), Network(mean, scale, units[:-2], units[-2], output, linear)
        )


def find(db: Database, meanings: Meanings, contrasts: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """Rows of `word_pairs`, for each ordered pair of regions. `contrasts` are `regional/contrasts`."""
    model = Model.of(pl.read_csv(WEIGHTS, separator="\t"))
    for pairs in described_pairs(db, meanings, contrasts, pl.read_csv(SUBSTITUTIONS, separator="\t")):
        yield ranked(pairs, model)


def described_pairs(
    db: Database, meanings: Meanings, contrasts: pl.DataFrame, substitutions: pl.DataFrame
) -> Iterator[pl.DataFrame]:
    """The columns of `PAIR`, and one for each feature."""
    # An equivalent is found by its contexts, which the reference counts lack.
    contrasts = contrasts.filter(is_reference=False)
    if contrasts.is_empty() or meanings.rows.is_empty():
        return
    described = Descriptions.of(
        pl.Series(meanings.words),
        db.frame("regions/word_glosses"),
        db.frame("placing/thesaurus"),
        substitutions,
    )

    def describe(found: candidates.Shortlist) -> pl.DataFrame:
        return (
            found.ours.select(ASKED)[np.repeat(np.arange(len(found.ours)), found.chosen.shape[1])]
            .with_columns(other_word=found.theirs["word"].gather(found.chosen.ravel()))
            .hstack(pl.DataFrame(evidence.gather(found, meanings, described)))
            .filter(pl.col("word") != pl.col("other_word"))
        )

    for pairs in thread_map(describe, list(candidates.shortlists(meanings, described, contrasts))):
        if len(pairs):
            yield pairs


def ranked(pairs: pl.DataFrame, model: Model) -> pl.DataFrame:
    rank, score = pl.col("rank"), pl.col("score")
    return (
        pairs.select(PAIR)
        .with_columns(score=model.probabilities(pairs).astype(np.float64))
        .select(*PAIR, score.rank("ordinal", descending=True).over(ASKED).alias("rank"), score.round(4))
        .filter(rank <= SHOWN, score >= _LEAST)
    )
