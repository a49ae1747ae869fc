import numpy as np

from pylex.syntax import cascade
from pylex.syntax.choices import ENDINGS


def test_every_string_of_letters_is_read():
    alphabet = np.frombuffer(b"NNNRRVVYYSWZPPOBIMQTADEqrz,", np.uint8)
    letters = np.append(np.random.default_rng(0).choice(alphabet, 200_000), np.uint8(ord(".")))
    uses = cascade.find_uses(letters, ["的"], np.zeros(len(letters), np.int32))
    assert len(set(uses.frames.to_pylist())) > 30
    assert ((uses.clarity >= 0) & (uses.clarity <= 1)).all()


def test_an_ending_without_weights_counts_as_its_start():
    assert [ENDINGS[cascade._listed(one)] for one in ("NP NP PP", "NP S", "XP")] == ["NP NP", "NP S", ""]
