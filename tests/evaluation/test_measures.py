import numpy as np
import pytest
from support import rows, write

from pylex import PylexError
from pylex.evaluation import agreement, clustering


def test_the_papers_baselines(pocket):
    query = "select condition, measure, round(value, 4) from evaluations where experiment = 'verb-clustering'"
    expected = {("complete", "purity", 0.0038), ("complete", "pairwise-precision", 0.378)}
    assert expected | {("singleton", "purity", 0.0993)} <= set(rows(pocket, query))


def test_measures_worked_by_hand():
    classes, clusters = np.eye(2, dtype=bool)[[0, 0, 1, 1]], np.eye(2, dtype=bool)[[0, 0, 0, 1]]
    expected = {
        "purity": 2 / 8 * (2 / 2 + 1 / 2),
        "pairwise-precision": (1 / 3 + 0) / 2,
        "pair-share": 1 / 3,
        "bcubed-precision": (2 / 3 + 2 / 3 + 1 / 3 + 1) / 4,
        "bcubed-recall": (1 + 1 + 1 / 2 + 1 / 2) / 4,
        "modified-purity": 2 / 4,
        "inverse-purity": 3 / 4,
    }
    found = clustering.measures(clusters, classes)
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert set(clustering.measures(classes, classes).values()) == {1}


def test_roc_auc_and_kappa():
    assert clustering.roc_auc(np.array([3, 2, 2, 1]), np.array([True, True, False, False])) == 3.5 / 4
    # Observed 3/4; expected (5/8)^2 + (3/8)^2 = 17/32.
    assert agreement.fleiss_kappa([["a", "a"], ["a", "a"], ["b", "b"], ["a", "b"]]) == pytest.approx(7 / 15)


def test_judges_lists_make_a_loose_gold(copy, tmp_path):
    one = write(tmp_path / "one.tsv", "region\tword\theads\nSG\t组屋\tAa01\nHK\t質素\tKa01\n")
    two = write(tmp_path / "two.csv", "List;;\nRegion;Word;Heads\nsg;組屋;bn01\nHK;质素;Ka01\n", "gb18030")
    scores = {row[:3]: row[3] for row in copy.evaluate([one, two]).rows()}
    assert scores["gold-placement", "hybrid-head", "top-1"] == 0.5
    # Observed 1/2; expected 1/16 + 1/16 + 1/4.
    assert scores["agreement", "gold-head", "kappa"] == pytest.approx(0.2)
    with pytest.raises(PylexError, match=r"bad\.tsv, line 2: 'Zz99'"):
        copy.evaluate(write(tmp_path / "bad.tsv", "region\tword\theads\nSG\t组屋\tZz99\n"))
    assert rows(copy, "select count(*) from gold_words") == [(4,)]
