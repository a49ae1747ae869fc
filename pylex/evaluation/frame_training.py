"""Writes `data/weights/frames.tsv`: `python -m pylex.evaluation.frame_training LEXICON PARSED.conllu`.

The lexicon gives the segmenter's dictionary. The shipped weights are from spaCy's zh_core_web_sm (MIT) on
news. The cascade reads the same sentences raw and with the parser's tags, and learns where it differs.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl
from scipy import optimize, sparse, special

from pylex.corpus import analysis, store
from pylex.corpus.analysis import Dictionary
from pylex.database import files
from pylex.discovery import stage as discovery
from pylex.evaluation import gold, treebanks
from pylex.reading.text import Source
from pylex.syntax import cascade, choices, letters
from pylex.syntax.choices import ENDINGS, OUTCOMES
from pylex.text.closed_classes import closed_class

LEAST_USES = 12  # of a feature; rarer ones would also spell out people's names
PENALTY = 3.0
_OPENING = r"^(.*? V(?: QP| BP)?)"
_ENDING = r"V(?: QP| BP)? ?(.*)$"


def drafts(dictionary: Dictionary, sentences: pl.DataFrame) -> pl.DataFrame:
    """One row per use: `sentence_id`, `start`, `word`, the grammar's frame as `draft`, and `features`."""
    found = analysis.analyse(dictionary, store.prepare(sentences).to_arrow(), with_verbs=False)
    types = found.tokens["word"]
    draft = cascade.first_reading(letters.spell(found.words, types, found.tokens["tag_id"]))
    verbs = draft.chunks.heads[draft.verbs]
    features = pl.DataFrame(
        {
            name: name + "\t" + pl.Series(values).gather(which)
            for group, which in cascade.cues(draft, found.words, types)
            for name, values in group.items()
        }
    )
    return features.select(
        features=pl.concat_list(pl.all()),
        sentence_id=found.tokens["sentence_id"][verbs],
        start=found.tokens["start"][verbs],
        word=pl.Series(found.words).gather(types[verbs]),
        draft=pl.Series(draft.frames()),
    )


def examples(dictionary: Dictionary, trees: pl.DataFrame) -> pl.DataFrame:
    """Drafts with the parser's `frame`, which is null where it sees no verb."""
    parsed = treebanks.uses(trees, dictionary, ["trees"]).rename({"verb": "word"})
    inputs = treebanks.inputs(trees)
    found = pl.concat(drafts(dictionary, inputs[route]) for route in treebanks.ROUTES)
    found = found.join(parsed, ["sentence_id", "start", "word"], "left", maintain_order="left")
    # The parser gives auxiliaries and the copula no frame of their own.
    is_auxiliary = pl.col("word").is_in({*closed_class("modal"), "是", "不是", "并非", "为", "就是"})
    # It also makes one word of 来自 and 成为, and an object of the noun after them.
    goals = [f"next word\t{word}" for word in closed_class("goal")]
    has_goal = pl.col("features").list.eval(pl.element().is_in(goals)).list.any()
    has_goal &= pl.col("draft").str.ends_with("V PP") & ~pl.col("frame").str.ends_with("VP").fill_null(False)
    has_goal &= ~pl.col("features").list.contains("next word\t在")
    return found.with_columns(frame=pl.when(is_auxiliary | has_goal).then("draft").otherwise("frame"))


def fit(features: sparse.csr_array, labels: np.ndarray, classes: int) -> np.ndarray:
    """(features, classes) weights of a softmax regression. Rows labelled -1 are left out."""
    features, wanted = features[labels >= 0], np.eye(classes, dtype=np.float32)[labels[labels >= 0]]
    # Frequent features take smaller steps, so that a hundred iterations are enough.
    scale = (1 / np.sqrt(PENALTY + 0.05 * features.sum(axis=0)))[:, None]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(-1, classes) * scale
        logs = special.log_softmax(features @ weights.astype(np.float32), axis=1)
        gradient = features.T @ (np.exp(logs) - wanted) + PENALTY * weights
        value = PENALTY / 2 * (weights**2).sum() - (logs * wanted).sum(dtype=float)
        return value, (gradient * scale).ravel()

    start = np.zeros(features.shape[1] * classes)
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60})
    return found.x.reshape(-1, classes) * scale


def learn(uses: pl.DataFrame) -> pl.DataFrame:
    """The rows of the weights file."""
    cells = uses.select("features").with_row_index("use").explode("features")
    cells = cells.filter(pl.len().over("features") >= LEAST_USES, ~pl.col("features").str.contains("\n"))
    names, columns = cells["features"].unique().sort(), cells["features"].rank("dense") - 1
    ones = np.ones(len(cells), np.float32)
    features = sparse.csr_array((ones, (cells["use"], columns)), (len(uses), len(names)))

    frame, draft = pl.col("frame"), pl.col("draft")
    labels = uses.select(
        ending=frame.str.extract(_ENDING).replace_strict(ENDINGS, range(len(ENDINGS)), default=-1),
        sound=frame.str.extract(_OPENING).eq_missing(draft.str.extract(_OPENING)),
    ).cast(pl.Int64)
    endings, sound = labels.fill_null(-1).to_numpy().T
    weights = [fit(features, endings, len(ENDINGS)), np.diff(fit(features, sound, 2))]
    rounded = pl.DataFrame(np.hstack(weights).round(1), OUTCOMES).select(pl.all().replace(0, None))
    keys = names.str.splitn("\t", 2).struct.rename_fields(["feature", "value"]).struct.unnest()
    return keys.hstack(rounded).filter(pl.any_horizontal(pl.col(OUTCOMES).is_not_null()))


def main(lexicon: Path, parsed: Path) -> None:
    with files.reading(lexicon) as db:
        dictionary = discovery.dictionary(db)
    trees = gold.trees(Source.of(parsed, "utf-8")).with_row_index("sentence_id")
    learn(examples(dictionary, trees)).write_csv(choices.WEIGHTS, separator="\t", quote_style="never")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
