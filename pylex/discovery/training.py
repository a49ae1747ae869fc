"""Writes `data/discovery/`: `python -m pylex.discovery.training LEXICON [LEFT_OUT.tsv ...]`.

LEXICON holds the news whose strings `core` judges, with the dictionaries loaded. No fit sees the held-out
fifth, or the column `word` of a further file. Needs scikit-learn.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
import pyarrow as pa

from pylex.corpus import analysis
from pylex.database.files import reading
from pylex.dictionaries.core import FOLDER as CORE
from pylex.discovery import kinds, model, spelling, stage
from pylex.discovery.features import KINDS
from pylex.discovery.strings import collect
from pylex.discovery.word_lists import WordLists, hidden
from pylex.learning import network
from pylex.text.held_out import is_held_out
from pylex.text.script import fold_all

# How many strings of the news each judged one stands for. The other samples are nearly complete.
STANDS_FOR = {"name": 16_640 / 1200, "split": 18_966 / 900, "run": 152_000 / 1700}
_ABOUT = ["text", "kind", "sample", "uses", "size"]  # the columns of an example that are no features
_TEMPER = 0.65  # at their full weight, the few sampled runs would be learnt by heart
_NETWORKS = 4  # averaged, since a few examples weigh much


def labels() -> dict[str, tuple[str, str]]:
    """The kind and sample of each judged string. Fragments are cut as phrases are, so they count as such."""
    words, others = (_read(CORE / f"{name}.tsv") for name in ("words", "strings"))
    rows = others.select("string", pl.col("kind").replace("fragment", "phrase"), "sample").rows()
    rows += zip(fold_all(words["word"].to_list()), ["word"] * len(words), words["sample"], strict=True)
    return {text: (kind, sample) for text, kind, sample in rows}


def texts_of_many_sizes(shards: list[pa.Table]) -> Iterator[list[pa.Table]]:
    """All the text first, and then parts of it, down to a few pages."""
    yield shards
    yield from (shards[start::5] for start in range(2))
    yield from ([shard] for shard in shards[:8])
    yield from ([shard.slice(0, size)] for shard in shards[:8] for size in (4000, 400))


def examples(shards: list[pa.Table], lists: WordLists) -> pl.DataFrame:
    """A row for each judged candidate of each text, with the dictionaries on and with some or all off."""
    judged, frames = labels(), []
    fewer = [WordLists(lists.thesaurus), replace(lists, linked=frozenset())]
    for number, part in enumerate(texts_of_many_sizes(shards)):
        strings = collect([analysis.first_cut(shard) for shard in part])
        found = kinds.candidates(strings, lists.thesaurus)
        if found and (
            found := found.only(np.array([t in judged or hidden(t) in judged for t in found.texts]))
        ):
            kind, sample = zip(
                *(judged.get(text) or judged[hidden(text)] for text in found.texts), strict=True
            )
            uses = strings.frequency[[strings.index[text] for text in found.texts]]
            about = dict(zip(_ABOUT, (found.texts, kind, sample, uses, strings.as_token.sum()), strict=True))
            for chosen in (lists, fewer[number % 3 == 2]):
                features = pl.DataFrame(found.behaviour | spelling.describe(found, chosen)).cast(pl.Float32)
                frames.append(pl.DataFrame(about).hstack(features))
    return pl.concat(frames)


def weights(rows: pl.DataFrame) -> np.ndarray:
    """How many strings each example stands for. A frequent string was likelier to be drawn."""
    strings = rows.group_by("text").agg(
        pl.col("sample").first(), rarity=pl.col("uses").max().clip(0, 200) ** -0.7
    )
    stands_for = pl.col("sample").replace_strict(STANDS_FOR, default=None)
    weight = (stands_for * pl.col("rarity") / pl.col("rarity").mean().over("sample")).clip(1).fill_null(1)
    return rows["text"].replace_strict(strings["text"], strings.select(weight).to_series()).to_numpy()


def fit(rows: pl.DataFrame, left_out: Set[str]) -> model.Model:
    rows = rows.filter(pl.Series([not is_held_out(t) and t not in left_out for t in rows["text"]]))
    weight = weights(rows)
    marks, mark_weights, scores = _fit_characters(rows.with_columns(weight=weight))
    features = {column.name: column.to_numpy() for column in rows.drop(_ABOUT)} | model.by_characters(scores)
    inputs, is_right = model.stacked(features, list(features)), rows["kind"].to_numpy()[:, None] == KINDS
    fits = [
        network.fit(inputs, is_right, weight**_TEMPER, units=16, steps=2000, batch=256, decay=2.0, seed=seed)
        for seed in range(_NETWORKS)
    ]
    mean = replace(
        fits[0],
        hidden=np.hstack([one.hidden for one in fits]),
        bias=np.hstack([one.bias for one in fits]),
        output=np.vstack([one.output for one in fits]) / len(fits),
        linear=np.mean([one.linear for one in fits], axis=0),
    )
    return model.Model(marks, mark_weights, list(features), mean)


def _fit_characters(rows: pl.DataFrame) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The marks, their weights, and each row's scores by a fit that did not see its string."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import KFold

    strings = rows.unique("text", keep="first", maintain_order=True)
    texts, kind = strings["text"].to_list(), strings["kind"].replace_strict(KINDS, range(3)).to_numpy()
    counts = Counter(mark for text in texts for mark in spelling.marks(text))
    marks = sorted(mark for mark, count in counts.items() if count >= 3)
    inputs, weight = model.marked(texts, marks), np.sqrt(strings["weight"].to_numpy())

    def fitted(seen: np.ndarray) -> np.ndarray:
        regression = LogisticRegression(C=0.3, fit_intercept=False, max_iter=300)
        return regression.fit(inputs[seen], kind[seen], weight[seen]).coef_.T

    scores = np.zeros((len(texts), len(KINDS)))
    for seen, unseen in KFold(8, shuffle=True, random_state=0).split(texts):
        scores[unseen] = inputs[unseen] @ fitted(seen)
    row_strings = rows["text"].replace_strict(texts, range(len(texts))).to_numpy()
    return marks, fitted(np.arange(len(texts))), scores[row_strings]


def _read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)


def main(lexicon: Path, *lists_to_leave_out: Path) -> None:
    left_out = {word for path in lists_to_leave_out for word in fold_all(_read(path)["word"].to_list())}
    with reading(lexicon) as db:
        rows = examples(list(stage.shards(db, db.rows("corpus/shards"))), WordLists.of(db))
    fit(rows, left_out).save(model.FOLDER)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
