import polars as pl
import pytest
from support import rows

from pylex import PylexError

VERBS = ["说", "表示", "认为", "指出", "增加", "减少", "提高", "降低"]


@pytest.mark.parametrize("features", ["rich", "frames"])
def test_verbs_of_saying_part_from_verbs_of_change(copy, features, caplog):
    found = copy.cluster([*VERBS, "翱翔"], features=features, k=2, new="強調")
    best = dict(found.unique("verb", keep="first").select("verb", "cluster").rows())
    assert best["认为"] == best["指出"] == best["强调"] != best["增加"] == best["减少"] == best["提高"]
    assert found.group_by("verb").agg(pl.sum("membership"))["membership"].to_list() == pytest.approx([1] * 9)
    assert "too few uses" in caplog.text and "翱翔" in caplog.text
    assert len(rows(copy, "from verb_clusters where run = 'cluster'")) == 2
    assert found["name"].null_count() == 0
    assert found.equals(copy.cluster(VERBS, features=features, k=2, new="强调"))


@pytest.mark.parametrize("settings", [{"k": 9}, {"k": 0}, {"phi": 0.8}, {"seed": -1}])
def test_impossible_settings_store_nothing(copy, settings):
    with pytest.raises(PylexError):
        copy.cluster(VERBS, **settings)
    assert rows(copy, "from verb_memberships where run = 'cluster'") == []


def test_frequent_verbs_cluster_well_above_chance(built):
    query = "select condition, value from evaluations where experiment = ? and measure = ?"
    share = dict(rows(built, query, "frequent-verbs", "pair-share"))
    assert share["rich"] > 1.7 * share["rich-same-sizes"]
