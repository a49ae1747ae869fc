import numpy as np
import pytest
from support import given, records

from pylex.verbs.meanings import Meanings

GLOSSES = [("购入", ["to buy"]), ("采办", ["to buy"]), ("啜饮", ["to sip"]), ("呷", ["to sip"])]
FILED = [("采办", "He03A01="), ("啜饮", "Fc06A01="), ("饮用", "Fc06A01=")]
VERBS = ["购入", "呷", "畅饮", "翱翔"]


def meanings(filed=FILED, glosses=GLOSSES, unseen=()):
    db = given(
        dictionary_entries=records("word glosses", *glosses),
        thesaurus_words=records("identity code", *filed),
    )
    return Meanings.read(db, VERBS, list(unseen))


def test_a_gloss_or_a_character_points_to_a_subclass():
    buy, sip, drink, soar = meanings().subclasses  # columns: Fc, He
    assert buy[1] > 0.9 and sip[0] > 0.9
    assert drink == pytest.approx([1, 0]) and not soar.any()


def test_no_clustered_verb_has_its_category_read():
    plain, refiled = meanings(), meanings([*FILED, ("购入", "Ga01A01="), ("翱翔", "Fd01A01=")])
    assert np.array_equal(plain.subclasses, refiled.subclasses) and np.array_equal(plain.heads, refiled.heads)


def test_nothing_is_learnt_from_unseen_verbs():
    assert not meanings(unseen=["啜饮", "饮用"]).heads[2].any()
    assert not meanings(unseen=["啜饮", "饮用", "采办"]).heads.any()


def test_without_glosses_the_characters_remain():
    found = meanings(glosses=[("苹果", ["apple"])])
    assert found.subclasses.any(axis=1).tolist() == [False, False, True, False]
