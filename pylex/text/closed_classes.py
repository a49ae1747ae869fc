"""The closed word classes of `data/closed_classes.tsv`."""

from functools import cache

from pylex.resources import table


@cache
def closed_class(name: str) -> frozenset[str]:
    return next(frozenset(row["words"].split()) for row in table("closed_classes") if row["class"] == name)
