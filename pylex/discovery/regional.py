"""The regional words: real words that the thesaurus lacks, ranked by keyness."""

import polars as pl

from pylex.database.connection import Database
from pylex.resources import table


def list_regional_words(db: Database, contrasts: pl.DataFrame) -> None:
    """Rebuild `key_words`. `contrasts` are the rows of `regional/contrasts`."""
    pairs = [
        pair for row in table("variant_characters") for pair in (row["characters"], row["characters"][::-1])
    ]
    variants = pl.DataFrame({"variant": [pair[0] for pair in pairs], "standard": [pair[1] for pair in pairs]})
    new_words = db.frame("regional/new_words", variant_characters=variants)
    db.rebuild("regional/key_words", contrasts=contrasts, new_words=new_words)
