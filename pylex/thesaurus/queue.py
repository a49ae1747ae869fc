"""The review queue, with all that a judge needs to see of each word."""

import json
from typing import Any

from pylex.database.connection import Database, Row

SUGGESTIONS = ("heads", "groups", "equivalents")
COLUMNS = [
    *("region", "word", "spelling", "status", "head", "confidence", "decisions", "total"),
    *("uses", "glosses", "examples", "neighbours", *SUGGESTIONS),
]


def rows(db: Database, **filters: Any) -> list[Row]:
    """The `filters` are the parameters of `review/waiting`."""
    if not (words := db.rows("review/waiting", **filters)):
        return []
    wanted = json.dumps([word | {"place": place} for place, word in enumerate(words)])
    for word, evidence in zip(words, db.rows("review/evidence", wanted=wanted), strict=True):
        word.update(evidence, **{kind: [] for kind in SUGGESTIONS})
    for suggestion in db.rows("review/suggestions", wanted=wanted):
        words[suggestion.pop("place")][suggestion.pop("kind")].append(suggestion)
    return words
