"""Writes `data/tagger/non_verbs.tsv` from a parser's output, with Penn tags, on the news.

python -m pylex.corpus.non_verbs NEWS.conllu
"""

import sys
from pathlib import Path

import polars as pl

from pylex.corpus import tagger
from pylex.resources import ROOT
from pylex.text.script import HAN, fold_all
from pylex.text.tags import TAG

MIN_USES = 8
MAX_SHARE = 0.05  # of a word's uses, as a verb or a name


def find(conllu: str) -> pl.DataFrame:
    """The frequent words that look like verbs to the tagger, but hardly ever to the parser."""
    rows = [cells for line in conllu.splitlines() if len(cells := line.split("\t")) == 10]
    uses = pl.DataFrame({"word": fold_all([row[1] for row in rows]), "tag": [row[4] for row in rows]})
    model = tagger.load()
    words = (
        uses.group_by("word")
        .agg(uses=pl.len(), share=pl.col("tag").is_in(["VV", "VC", "VE", "NR"]).mean())
        .filter(
            pl.col("uses") >= MIN_USES,
            pl.col("share") <= MAX_SHARE,
            pl.col("word").str.contains(f"^[{HAN}]{{2,}}$"),
            ~pl.col("word").is_in(list(model.rows)),
        )
    )
    return (
        words.filter(model.odds(words["word"].to_list())[:, TAG["verb"]] >= 0.2).select("word").sort("word")
    )


if __name__ == "__main__":
    find(Path(sys.argv[1]).read_text(encoding="utf-8")).write_csv(ROOT / "data" / "tagger" / "non_verbs.tsv")
