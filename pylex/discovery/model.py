"""The shipped model of kinds. `python -m pylex.discovery.training` writes its weights in `data/discovery/`.

A linear model of a string's characters gives three more features to a small network.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from pylex.discovery import spelling
from pylex.discovery.features import KINDS, Features, named
from pylex.learning import matrices
from pylex.learning.network import Network, softmax
from pylex.resources import ROOT

FOLDER = ROOT / "data" / "discovery"


@dataclass(frozen=True)
class Model:
    marks: list[str]
    mark_weights: np.ndarray  # (marks, KINDS)
    names: list[str]  # of the network's inputs
    network: Network

    def chances(self, texts: list[str], features: Features) -> np.ndarray:
        """(texts, KINDS) probabilities. The network's phrases include fragments."""
        features = features | by_characters(marked(texts, self.marks) @ self.mark_weights)
        return softmax(self.network.scores(stacked(features, self.names)))

    def save(self, folder: Path) -> None:
        network = self.network
        units = [f"unit {number}" for number in range(len(network.bias))]
        inputs = np.column_stack([network.mean, network.scale, network.linear, network.hidden])
        tables = {
            "characters": (self.marks, KINDS, self.mark_weights),
            "features": (self.names, ["mean", "scale", *KINDS, *units], inputs),
            "units": (units, ["bias", *KINDS], np.column_stack([network.bias, network.output])),
        }
        folder.mkdir(exist_ok=True)
        for file, (rows, columns, values) in tables.items():
            frame = pl.DataFrame(values, columns, orient="row").insert_column(0, pl.Series("of", rows))
            frame.write_csv(folder / f"{file}.tsv", separator="\t", float_precision=3)


@cache
def load(folder: Path = FOLDER) -> Model:
    def read(file: str) -> tuple[list[str], np.ndarray]:
        frame = pl.read_csv(folder / f"{file}.tsv", separator="\t")
        return frame["of"].to_list(), frame.drop("of").to_numpy().astype(np.float32)

    (names, inputs), (_, units) = read("features"), read("units")
    linear, hidden = np.hsplit(inputs[:, 2:], [len(KINDS)])
    network = Network(inputs[:, 0], inputs[:, 1], hidden, units[:, 0], units[:, 1:], linear)
    return Model(*read("characters"), names, network)


def marked(texts: list[str], marks: list[str]) -> sparse.csr_array:
    """(texts, marks) which of the marks each text bears."""
    column = {mark: number for number, mark in enumerate(marks)}
    pairs = [(row, column[m]) for row, text in enumerate(texts) for m in spelling.marks(text) if m in column]
    rows, columns = np.array(pairs, np.int32).reshape(-1, 2).T
    return matrices.count(rows, columns, (len(texts), len(marks)))


def by_characters(scores: np.ndarray) -> Features:
    return named("characters suit a", KINDS, scores)


def stacked(features: Features, names: list[str]) -> np.ndarray:
    return np.stack([features[name] for name in names], axis=1, dtype=np.float32)
