from math import comb

import polars as pl
import pyarrow as pa
import pytest
from support import given

from pylex.verbs import frames


def test_the_binomial_tail():
    found = frames.binomial_tail(*(pa.chunked_array([[value]]) for value in (3, 20, 0.05)))
    assert found[0].as_py() == pytest.approx(
        sum(comb(20, n) * 0.05**n * 0.95 ** (20 - n) for n in range(3, 21))
    )


def test_the_filter_drops_what_noise_explains():
    counts = [(f"v{n}", frame, uses) for n in range(50) for frame, uses in (("NP V NP", 490), ("NP V S", 5))]
    counts += [("say", "NP V S", 200), ("say", "NP V NP", 300)]
    found = frames.filtered(
        given(), pl.DataFrame(counts, ["verb", "frame", "frequency"], orient="row").with_columns(clarity=0.7)
    )
    assert found.filter(pl.col("verdict") != "dropped", frame="NP V S")["verb"].to_list() == ["say"]
