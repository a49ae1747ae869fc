"""pylex's parts of speech, and how other tag sets map to them."""

from collections import defaultdict
from functools import cache

import numpy as np

from pylex.resources import table

TAGS = [row["tag"] for row in table("tags")]
TAG = {name: number for number, name in enumerate(TAGS)}
IS_CONTENT = np.array([row["is_content"] == "true" for row in table("tags")])
IS_OPEN = np.array([row["is_open"] == "true" for row in table("tags")])
UNTAGGED = 255


@cache
def _tagsets() -> dict[str, dict[str, int]]:
    tagsets: dict[str, dict[str, int]] = defaultdict(dict)
    for row in table("tagsets"):
        tagsets[row["tagset"]][row["source_tag"]] = TAG[row["tag"]]
    return tagsets


def translate(tagset: str, source_tag: str) -> int:
    """Our tag for the longest listed prefix of `source_tag`, so that `Nab` follows `Na`."""
    known, name = _tagsets()[tagset], source_tag.lower()
    return next((known[name[:end]] for end in range(len(name), 0, -1) if name[:end] in known), UNTAGGED)


def recognise(source_tags: list[str]) -> str:
    """The tag set that spells out most of these tags."""
    distinct = {tag.lower() for tag in source_tags}

    def fit(tagset: str) -> tuple[int, int]:
        known = _tagsets()[tagset]
        spelled = sum(tag in known for tag in distinct)
        return spelled, sum(translate(tagset, tag) != UNTAGGED for tag in distinct)

    return max(_tagsets(), key=fit)
