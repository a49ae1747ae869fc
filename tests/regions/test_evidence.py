import numpy as np
import polars as pl

from pylex.learning import network
from pylex.regions import evidence, style, substitutions
from pylex.regions.equivalents import Model


def test_a_substitution_is_no_evidence_for_the_pair_that_showed_it():
    groups = pl.DataFrame({"code": [1, 1, 2, 2, 3], "word": ["软体", "软件", "硬体", "硬件", "韧体"]})
    found = substitutions.between(
        pl.Series(["软体", "韧件", "软体", "男单"]), pl.Series(["软件", "韧体", "硬件", "女单"])
    )
    assert sorted(found["pair"]) == [0, 1, 3]
    assert dict(substitutions.support(found, substitutions.within(groups)).rows()) == {0: 1, 1: 2}


def test_lead_is_over_the_best_rival():
    found = evidence.lead(np.array([5.0, 3, 1, 2, 2, 4]), np.array([0, 0, 0, 1, 1, 2]))
    assert found.tolist() == [2, -2, -4, 0, 0, 4]


def test_words_of_one_meaning_meet_once_the_regions_style_is_out():
    meanings = np.random.default_rng(0).standard_normal((1000, 20))
    vectors = np.vstack([meanings + 3, meanings - 3])
    found = style.without_regions(vectors, np.repeat(np.eye(2), 1000, axis=0))
    assert abs(found[:1000] - found[1000:]).max() < 0.15


def test_a_direction_in_which_regions_differ_is_damped():
    vectors = np.random.default_rng(0).standard_normal((4000, 2)) * [10, 1]
    damping = style.steady_axes(vectors, np.arange(4000) // 2, np.ones(4000, bool))
    unsteady, steady = np.linalg.norm(damping, axis=1)
    assert steady > 2 * unsteady


def test_stored_weights_find_their_features_by_name():
    values = np.random.default_rng(0).standard_normal((200, 3), np.float32)
    is_same = values[:, 0] > values[:, 1]
    fitted = network.fit(values, np.c_[~is_same, is_same], np.ones(200), units=4, steps=100, batch=32)
    model, pairs = Model(["a", "b", "c"], fitted), pl.DataFrame(values, ["a", "b", "c"])
    found = Model.of(model.table()).probabilities(pairs.select("c", "a", "b"))
    assert np.allclose(found, model.probabilities(pairs), atol=1e-5)
    assert ((found > 0.5) == is_same).mean() > 0.9
