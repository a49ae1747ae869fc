"""What a dictionary holds, whatever its format."""

import hashlib
from dataclasses import dataclass, field

import polars as pl

from pylex.text.script import fold_all


@dataclass(frozen=True)
class Link:
    """Words that mean the same, each as `(region, spelling)`."""

    words: list[tuple[str, str]]
    gloss: str | None = None
    head: str | None = None
    key: str | None = None  # names the concept; by default it follows from the words


@dataclass(frozen=True)
class Contents:
    links: list[Link] = field(default_factory=list)
    tables: dict[str, pl.DataFrame] = field(default_factory=dict)  # rows for further tables, by table


def link_rows(name: str, links: list[Link]) -> pl.DataFrame:
    """Rows of `dictionary_links`. Two spellings of one word are no link."""
    identities = iter(fold_all([spelling for link in links for _, spelling in link.words]))
    rows: list[tuple] = []
    for link in links:
        words = [next(identities) for _ in link.words]
        if len(set(words)) > 1:
            key = link.key or hashlib.sha256(" ".join(sorted(set(words))).encode()).hexdigest()[:10]
            rows += [
                (f"{name}-{key}", link.head, link.gloss, region, word, spelling)
                for (region, spelling), word in zip(link.words, words, strict=True)
            ]
    schema = dict.fromkeys(["link_id", "head", "gloss", "region", "word", "spelling"], pl.String)
    return pl.DataFrame(rows, schema, orient="row").with_row_index("place")
