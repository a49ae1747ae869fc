import numpy as np

from pylex.syntax import cascade


def test_every_string_of_letters_is_read():
    alphabet = np.frombuffer(b"NNNRRVVYYSWZPPOBIMQTADEqrz,", np.uint8)
    letters = np.append(np.random.default_rng(0).choice(alphabet, 200_000), np.uint8(ord(".")))
    uses = cascade.find_uses(letters, ["的"], np.zeros(len(letters), np.int32))
    assert "NP V NP NP PP" in uses.frames.to_pylist()
    assert ((uses.clarity >= 0) & (uses.clarity <= 1)).all()
