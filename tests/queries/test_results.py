import polars as pl
import pytest
from support import given


def results(*counts):
    trials = [
        ("test", f"{hits} of {items}", "top-1", n < hits) for hits, items in counts for n in range(items)
    ]
    table = pl.DataFrame(trials, ["experiment", "condition", "measure", "is_hit"], orient="row")
    return given().rows("evaluation/results", trials=table)


@pytest.mark.parametrize(
    ("hits", "items", "low", "high"),
    # The roots of (hits / items - p)² = 1.96² p (1 - p) / items.
    [(8, 10, 0.4902, 0.9433), (50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (1, 1, 0.2065, 1)],
)
def test_wilsons_interval(hits, items, low, high):
    [row] = results((hits, items))
    assert (row["value"], row["items"]) == (hits / items, items)
    assert (row["low"], row["high"]) == pytest.approx((low, high), abs=1e-4)


def test_an_interval_holds_its_value_and_stays_between_0_and_1():
    found = results(*((hits, items) for items in range(1, 40) for hits in (0, items)))
    assert len(found) == 78
    assert [row for row in found if not 0 <= row["low"] <= row["value"] <= row["high"] <= 1] == []
