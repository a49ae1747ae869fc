"""pylex's parts of speech, and how other tag sets map to them."""

from collections import Counter, defaultdict
from functools import cache

import numpy as np

from pylex.resources import table

TAGS = [row["tag"] for row in table("tags")]
TAG = {name: number for number, name in enumerate(TAGS)}
IS_CONTENT = np.array([row["is_content"] == "true" for row in table("tags")])
IS_OPEN = np.array([row["is_open"] == "true" for row in table("tags")])
UNTAGGED = 255
ALIASES = {"ckip": "sinica", "ctb": "penn", "ictclas": "pku", "ud": "universal", "upos": "universal"}
_IN_CAPITALS = {"penn", "sinica", "universal"}


@cache
def _tagsets() -> dict[str, dict[str, int]]:
    tagsets: dict[str, dict[str, int]] = defaultdict(dict)
    for row in table("tagsets"):
        tagsets[row["tagset"]][row["source_tag"]] = TAG[row["tag"]]
    return tagsets


def tagset_names() -> list[str]:
    return list(_tagsets())


def translate(tagset: str, source_tag: str) -> int:
    """Our tag for the longest listed prefix of `source_tag`, so that `Nab` follows `Na`."""
    return _tagsets()[tagset].get(_prefix(tagset, source_tag), UNTAGGED)


def belongs(tagset: str, source_tag: str) -> bool:
    """Whether the tag is listed or refines one that is, as `Nab` and `NN-SHORT` do and `Apple` does not."""
    prefix = _prefix(tagset, source_tag)
    return bool(prefix) and len(source_tag.split("-")[0]) <= len(prefix) + 2


def recognise(source_tags: list[str]) -> str:
    """The tag set that spells out most of these tokens' tags. Of equals, the first in the table."""
    counts = Counter(source_tags)

    def fit(tagset: str) -> float:
        known, in_capitals = _tagsets()[tagset], tagset in _IN_CAPITALS
        return sum(
            count * ((tag.lower() in known) + belongs(tagset, tag) + 0.5 * (tag[0].isupper() == in_capitals))
            for tag, count in counts.items()
        )

    best = max(_tagsets(), key=fit)
    # Both list x, which is rare in PKU's corpus and is all punctuation in jieba's output.
    return "jieba" if best == "pku" and counts["x"] and not any(tag[0] == "w" for tag in counts) else best


def _prefix(tagset: str, source_tag: str) -> str:
    known, name = _tagsets()[tagset], source_tag.lower()
    return next((name[:end] for end in range(len(name), 0, -1) if name[:end] in known), "")
