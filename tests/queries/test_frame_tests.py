import polars as pl
import pytest
from support import given

from pylex.verbs import frames

OBJECT, BA, CLAUSE = "NP V NP", "NP BAP V", "NP V S"


def filtered(**verbs):
    counts = [(verb, frame, uses) for verb, found in verbs.items() for frame, uses in found.items()]
    db = given(alternations=[{"frame": OBJECT, "other_frame": BA}])
    found = frames.filtered(
        db, pl.DataFrame(counts, ["verb", "frame", "frequency"], orient="row").with_columns(clarity=0.7)
    )
    return {(row["verb"], row["frame"]): row for row in found.to_dicts()}


def test_the_error_rate_is_half_the_rate_among_verbs_that_seldom_have_the_frame():
    found = filtered(say={CLAUSE: 50, OBJECT: 50}, eat={CLAUSE: 2, OBJECT: 98})
    assert found["eat", CLAUSE]["error_rate"] == pytest.approx(0.01)
    assert found["eat", CLAUSE]["p_value"] == pytest.approx(1 - 0.99**100 - 100 * 0.01 * 0.99**99)
    assert found["eat", OBJECT]["error_rate"] == 0.04  # half of 50% is over the ceiling
    assert [key for key, row in found.items() if row["verdict"] != "kept"] == [("eat", CLAUSE)]


@pytest.mark.parametrize(("uses", "verdict"), [(52, "kept"), (53, "dropped")])
def test_one_use_is_kept_while_chance_gives_it_less_than_one_time_in_ten(uses, verdict):
    row = filtered(say={CLAUSE: 1, OBJECT: uses - 1}, eat={OBJECT: 100})["say", CLAUSE]
    assert (row["error_rate"], row["verdict"]) == (0.002, verdict)  # 0.998 ** 52.6 is 0.9


def test_a_frame_is_rescued_by_a_kept_partner_if_it_beats_the_error_rate():
    found = filtered(
        eat={OBJECT: 99, BA: 1}, walk={"NP V": 99, BA: 1}, write={OBJECT: 999, BA: 1}, read={OBJECT: 1000}
    )
    assert found["eat", BA]["p_value"] == found["walk", BA]["p_value"] == pytest.approx(1 - 0.998**100)
    assert [found[verb, BA]["verdict"] for verb in ("eat", "walk", "write")] == [
        "rescued",
        "dropped",  # it has no object frame
        "dropped",  # errors alone would give it two
    ]


@pytest.mark.parametrize(
    ("uses", "clarity", "verdict"),
    [(5, 0.7, "dropped"), (5, 0.8, "kept"), (30, 0.4, "dropped"), (30, 0.6, "kept"), (100, 0.8, "rescued")],
)
def test_a_frame_needs_a_clear_use_and_a_rare_verb_a_clearer_one(uses, clarity, verdict):
    counts = [("say", CLAUSE, 1, clarity), ("say", OBJECT, uses - 1, 1.0), ("eat", OBJECT, 100, 1.0)]
    observed = pl.DataFrame(counts, ["verb", "frame", "frequency", "clarity"], orient="row")
    found = frames.filtered(given(alternations=[{"frame": OBJECT, "other_frame": BA}]), observed)
    assert found.filter(frame=CLAUSE)["verdict"].item() == verdict
