import gzip
from dataclasses import dataclass, make_dataclass
from pathlib import Path

import numpy as np
import pytest
from scipy import sparse
from support import given, rows

from pylex import PylexError
from pylex.database import models
from pylex.placing import features

FORMAT_6 = Path(__file__).parents[1] / "database/released/format-6.duckdb.gz"
FIELDS = {"counts": sparse.csr_array, "weights": np.ndarray, "bias": np.ndarray | None}


@dataclass
class Nested:
    weights: np.ndarray


@pytest.fixture(scope="module")
def db():
    db = given()
    model = make_dataclass("Model", FIELDS.items())(sparse.csr_array([[0, 2]]), np.array([0.1]), None)
    models.save(db, "toy", model)
    return db


def test_a_model_comes_back_as_it_was_stored(db):
    model_type = make_dataclass("Model", FIELDS.items())
    model = models.load(db, "toy", model_type)
    assert (model.counts.toarray().tolist(), model.weights.tolist(), model.bias) == ([[0, 2]], [0.1], None)
    assert models.load(db, "another", model_type) is None


@pytest.mark.parametrize(
    "fields",
    [
        pytest.param(FIELDS | {"scale": np.ndarray}, id="a new field"),
        pytest.param({"counts": sparse.csr_array}, id="a dropped field"),
        pytest.param(FIELDS | {"bias": np.ndarray}, id="no longer optional"),
        pytest.param(FIELDS | {"counts": np.ndarray}, id="no longer sparse"),
        pytest.param(FIELDS | {"weights": Nested}, id="now nested"),
    ],
)
def test_a_model_that_no_longer_fits_its_class_asks_for_a_build(db, fields):
    with pytest.raises(PylexError, match=r"toy model .* Run `pylex build`"):
        models.load(db, "toy", make_dataclass("Model", fields.items()))


def test_no_two_features_share_a_name():
    assert len(set(features.feature_names())) == len(features.FEATURES)


@pytest.mark.parametrize(
    "changed",
    [
        pytest.param(
            [*features.FEATURES, features.of_word("length", lambda found: found.length)], id="added"
        ),
        pytest.param(features.FEATURES[1:], id="dropped"),
        pytest.param(features.FEATURES[::-1], id="reordered"),
    ],
)
def test_a_ranker_with_other_features_asks_for_a_build(pocket, monkeypatch, changed):
    monkeypatch.setattr(features, "FEATURES", changed)
    with pytest.raises(PylexError, match="Run `pylex build`"):
        pocket.classify("组屋", region="SG")


def test_the_ranker_of_format_6_asks_for_a_build_and_a_plain_one_mends_it(empty):
    empty.path.write_bytes(gzip.decompress(FORMAT_6.read_bytes()))
    with pytest.raises(PylexError, match="Run `pylex build`"):
        empty.classify("房屋", region="SG")
    empty.build()
    assert empty.classify("房屋", region="SG", top=1)["code"].to_list() == ["Bn01"]
    assert rows(empty, "select word from added_entries where status = 'accepted'") == [("组屋",)]
