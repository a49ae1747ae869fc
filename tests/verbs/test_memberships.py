import duckdb
import numpy as np
import polars as pl
import pytest
from support import rows

from pylex.evaluation import clustering, pseudo_verbs
from pylex.verbs import memberships

EATING, SAYING, OWN = 0, 1, 2


def uses_of(*verbs):
    """Each verb is a list of kinds of use. Uses of one kind have the same words in every slot."""
    found = pl.DataFrame(
        [(row, kind) for row, kinds in enumerate(verbs) for kind in kinds], ["row", "kind"], orient="row"
    )
    return found.with_columns(**dict.fromkeys(memberships.POWERS, pl.col("kind")))


def explained(verbs, homes, fitted):
    clues = memberships.Clues.of(uses_of(*verbs))
    return memberships.explain(clues, ["动词"] * len(verbs), {"动词"}, np.array(homes), fitted, 2)


PLAIN, HOMES = [[EATING] * 100] * 5 + [[SAYING] * 100] * 5, [0] * 5 + [1] * 5


def test_a_membership_is_the_share_of_uses_that_the_class_explains():
    found = explained([*PLAIN, [EATING] * 700 + [SAYING] * 300], [*HOMES, 0], 11)
    assert found.shares[-1] == pytest.approx([0.7, 0.3], abs=0.01)
    assert found.cluster[-1000:].tolist() == [0] * 700 + [1] * 300
    assert found.shares[:10] == pytest.approx(np.eye(2)[HOMES])


def test_a_verb_does_not_explain_itself():
    # With its own uses, a class of this verb alone would fit it perfectly.
    found = explained([*PLAIN, [SAYING] * 1000], [0] * 5 + [1] * 5 + [0], 11)
    assert found.shares[-1, 1] > 0.95
    clues = memberships.Clues.of(uses_of(*PLAIN * 4, [EATING] * 500 + [SAYING] * 500))
    alone = memberships.explain(clues, ["打"] * 41, {"打"}, np.array([*HOMES * 4, 2]), 41, 3)
    assert alone.shares[-1] == pytest.approx([0.5, 0.5, 0], abs=0.05)


def test_the_uses_of_a_verb_without_a_gloss_choose_its_home():
    # Of the last verb's uses, only a fifth say anything: the rest go to the class that is favoured.
    clues = memberships.Clues.of(uses_of(*PLAIN, [SAYING] * 20 + [OWN] * 80))
    names, homes = ["动词"] * 10 + ["新词"], np.array([*HOMES, 0])
    assert memberships.explain(clues, names, set(names), homes, 10, 2).shares[-1, 0] > 0.7
    assert memberships.explain(clues, names, {"动词"}, homes, 10, 2).shares[-1, 1] > 0.95


def test_new_verbs_change_no_other_and_stay_at_home_without_evidence():
    found = explained([*PLAIN, [EATING] * 50, [OWN] * 5, []], [*HOMES, 1, 1, 0], 10)
    assert np.array_equal(found.shares[:10], explained(PLAIN, HOMES, 10).shares)
    assert found.shares[10:].argmax(axis=1).tolist() == [0, 1, 0]


def test_a_pseudo_verb_takes_as_many_uses_from_each_verb():
    planted = pseudo_verbs.planted(uses_of([EATING] * 10, [OWN] * 3, [SAYING] * 4), np.array([[0, 2]]), 3)
    kinds = planted.group_by("row", maintain_order=True).agg("kind")["kind"].to_list()
    assert kinds == [[EATING] * 8, [OWN] * 3, [SAYING] * 2, [EATING] * 2 + [SAYING] * 2]
    shares = np.array([[0.8, 0.2, 0], [0.9, 0.1, 0], [0.5, 0, 0.5]])
    assert pseudo_verbs.found_both(shares, np.array([[0, 1]] * 3)) == pytest.approx(1 / 3)


def test_shuffling_keeps_to_word_length():
    shuffled = clustering.shuffled_within(np.arange(40), np.arange(40) % 2, np.random.default_rng(0))
    assert sorted(shuffled[::2]) == list(range(0, 40, 2)) != shuffled[::2].tolist()


def test_every_class_of_a_verb_is_a_sense_with_its_share(built):
    members = rows(
        built, "select verb, cluster, membership from verb_memberships where run = 'build' and is_member"
    )
    senses = rows(built, "select verb, cluster, share from verb_senses")
    assert set(members) <= set(senses) and len(members) > len({verb for verb, *_ in members})
    totals = rows(built, "select sum(membership) from verb_memberships where run = 'build' group by verb")
    assert np.allclose(totals, 1)


def test_a_sense_has_frames_fillers_and_three_sentences_of_its_verb(built):
    query = "select name, frames, fillers, examples from verb_senses where verb = '提高' order by share desc"
    name, frames, fillers, examples = rows(built, query)[0]
    assert name and "NP V NP" in frames and "水平" in fillers
    assert len(set(examples)) == 3 and all("提高" in example for example in examples)


def test_a_region_is_named_where_a_sense_is_much_commoner(copy):
    with duckdb.connect(copy.path) as connection:
        connection.execute(
            """insert into senses values ('某', 1, 0.6, [], [], []), ('某', 2, 0.4, [], [], []);
            insert into sense_counts values ('CN', '某', 1, 90), ('CN', '某', 2, 10),
                ('HK', '某', 1, 30), ('HK', '某', 2, 70), ('SG', '某', 2, 1)"""
        )
    assert rows(copy, "select regions from verb_senses where verb = '某' order by cluster") == [
        (["CN"],),
        (["HK"],),
    ]


def test_pseudo_verbs_are_found_far_above_chance(built):
    query = "select condition, value from evaluations where measure = 'pseudo-verbs-in-both'"
    found = dict(rows(built, query))
    assert found["lexicon"] > 0.4 and found["shuffled"] < 0.15
