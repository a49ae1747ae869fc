import polars as pl
import pytest
from support import given, records

VERBS = ["买", "卖", "租", "吃"]


@pytest.mark.parametrize(
    ("codes", "subclass"),
    [
        (["He", "He", "He", "Fc"], "He"),
        (["He", "He", "Hj", "Fc"], None),
        (["He", "Dj", "Dj", "Dj"], None),  # the only one filed as a verb does not speak for the rest
    ],
)
def test_a_class_has_a_subclass_only_if_most_of_its_verbs_do(codes, subclass):
    db = given(
        memberships=records("verb", *zip(VERBS), run="build", cluster=1, membership=1.0),
        thesaurus_words=records(
            "identity code", *((verb, f"{code}01A01=") for verb, code in zip(VERBS, codes, strict=True))
        ),
    )
    frequent = pl.DataFrame({"verb": VERBS, "word_id": [1, 2, 3, 4], "uses": [40, 30, 20, 10]})
    profile = db.frame("verbs/cluster_profiles", run="build", frequent=frequent)
    assert profile.select("verbs", "subclass").rows() == [(VERBS, subclass)]


def test_classes_of_one_subclass_have_different_names():
    db = given(
        thesaurus_categories=records("code name", ("He", "经济活动")),
        cluster_profiles=records(
            "cluster verbs subclass", (1, VERBS, "He"), (2, ["借", "贷"], "He"), (3, VERBS, None), run="build"
        ),
    )
    names = db.column("select name from verb_clusters order by cluster")
    assert names == ["经济活动 (买 卖)", "经济活动 (借 贷)", "买 卖 租"]
