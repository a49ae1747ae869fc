"""Agreement between judges."""

from collections import Counter
from collections.abc import Iterator

import polars as pl

from pylex.evaluation.results import Result
from pylex.placing.cosine import LEVELS


def fleiss_kappa(items: list[list[str]]) -> float:
    """Fleiss's kappa over items that each have the labels of two judges or more."""
    observed = sum(
        sum(n * (n - 1) for n in Counter(labels).values()) / (len(labels) * (len(labels) - 1))
        for labels in items
    ) / len(items)
    totals = Counter(label for labels in items for label in labels)
    expected = sum((n / totals.total()) ** 2 for n in totals.values())
    return 1.0 if expected == 1 else (observed - expected) / (1 - expected)


def between_judges(test: str, judgements: pl.DataFrame) -> Iterator[Result]:
    """Kappa at each level, on each judge's first code. A rejection is a label like any other."""
    firsts = (
        judgements.group_by("region", "word")
        .agg(pl.col("codes").list.first().fill_null(""))
        .sort("region", "word")["codes"]
    )
    shared = [labels for labels in firsts.to_list() if len(labels) > 1]
    for level, width in LEVELS.items() if shared else ():
        yield Result(
            "agreement",
            f"{test}-{level}",
            "kappa",
            fleiss_kappa([[code[:width] for code in labels] for labels in shared]),
            len(shared),
        )
