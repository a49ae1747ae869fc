"""Whether a hidden word's own synonym group is among those suggested for it."""

import polars as pl

from pylex.database.connection import Database
from pylex.placing.groups import SUGGESTED, Groups
from pylex.placing.placer import Placer
from pylex.vectors.contexts import Contexts


def trials(db: Database, placer: Placer, asked: pl.DataFrame, contexts: Contexts) -> pl.DataFrame:
    """For those of the `asked` words that have a group with another word left in it."""
    members, hidden = db.frame("placing/groups"), placer.without(asked["word"].to_list())
    groups = Groups.of(members, hidden.reference)
    own = members.filter(pl.col("code").is_in(groups.codes)).group_by("word").agg("code")
    asked = asked.select("region", "word").join(own, on="word", maintain_order="left")
    suggested = hidden.rank(asked, contexts, groups).groups
    rows = [
        ("held-out-groups", "hybrid", f"top-{n}", any(code in right for code, _ in found[:n]))
        for found, right in zip(suggested, asked["code"].to_list(), strict=True)
        for n in (1, SUGGESTED)
    ]
    schema = dict.fromkeys(["experiment", "condition", "measure"], pl.String) | {"is_hit": pl.Boolean}
    return pl.DataFrame(rows, schema, orient="row")
