"""Writes the weights in `data/equivalents/`: `python -m pylex.regions.training LEXICON [LIST.tsv ...]`.

LEXICON is built, with `core`, from several regions' text. No word in a column `word` or `mainland` of a LIST
is learnt from, and neither is the held-out fifth, on which the script reports.

Concepts give pairs that mean the same, but many other pairs do too. So a first fit tells concepts from the
rest, `judged_pairs.tsv` shows what share of the rest is true at each of its scores, and a second fit learns
from those shares. The judged pairs are model-labelled, and were drawn by such scores alone.
"""

from pathlib import Path

import click
import numpy as np
import polars as pl
from scipy import optimize, special

from pylex.database import files
from pylex.learning import network
from pylex.regions import equivalents, substitutions
from pylex.regions.equivalents import ASKED, PAIR, Model
from pylex.regions.style import Meanings
from pylex.text.held_out import is_held_out
from pylex.text.script import fold_all
from pylex.vectors.attested import Attested

_WORDS = ["word", "other_word"]
_UNLISTED = 0.1  # in the first fit, the weight of a word that no concept has
_JUDGED = 3.0  # in the second, the weight of a judged pair
_EASY, _EASY_SHARE = 0.003, 0.2  # of the pairs under this first score, only a share is looked at


@click.command(help=__doc__)
@click.argument("lexicon", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("lists", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(lexicon: Path, lists: tuple[Path, ...]) -> None:
    left_out = {word for path in lists for word in _listed_words(path)}
    with files.reading(lexicon) as db:
        listed = db.frame("regions/listed_pairs")
        core = (
            listed.filter("is_core").with_row_index("code").unpivot(_WORDS, index="code", value_name="item")
        )
        seen = core.select("code", word="item").filter(~_is_among(left_out, "word"), ~_is_held_out("word"))
        learnt = substitutions.within(seen)
        meanings = Meanings.of(Attested(db, db.rows("corpus/shards")))
        pairs = pl.concat(equivalents.described_pairs(db, meanings, db.frame("regional/contrasts"), learnt))
    features = pairs.drop(PAIR).columns
    pairs = labelled(pairs, listed).filter(~_is_among(left_out, "word"), ~_is_among(left_out, "other_word"))
    model = fit(pairs.filter(~_is_held_out("word"), ~_is_held_out("other_word")), features)
    learnt.write_csv(equivalents.SUBSTITUTIONS, separator="\t")
    model.table().write_csv(equivalents.WEIGHTS, separator="\t", float_precision=4)
    _report(pairs.filter(_is_held_out("word")), model)


def labelled(pairs: pl.DataFrame, listed: pl.DataFrame) -> pl.DataFrame:
    """Adds `is_core`, `is_same` as judged, and `has_concept`. Other dictionaries' pairs are dropped."""
    judged = pl.read_csv(equivalents.FOLDER / "judged_pairs.tsv", separator="\t")
    both_ways = pl.concat([judged, judged.select(word="other_word", other_word="word", is_same="is_same")])
    return (
        pairs.join(listed, on=_WORDS, how="left")
        .filter(pl.col("is_core").fill_null(True))
        .join(both_ways, on=_WORDS, how="left")
        .with_columns(
            pl.col("is_core").fill_null(False),
            has_concept=_is_among(set(listed.filter("is_core")["word"]), "word"),
        )
        .sort(PAIR)
    )


def fit(pairs: pl.DataFrame, features: list[str]) -> Model:
    is_core, judged = pairs["is_core"].to_numpy(), pairs["is_same"].cast(pl.Float64).to_numpy()
    first = _fitted(pairs, features, is_core * 1.0, np.where(pairs["has_concept"], 1, _UNLISTED))
    scores = first.probabilities(pairs).astype(np.float64)
    odds, is_judged = special.logit(scores.clip(1e-9, 1 - 1e-6)), ~np.isnan(judged) & ~is_core
    # A pair was drawn by its best score over the pairs of regions.
    best = pl.max("odds").over(pl.min_horizontal(_WORDS).alias("a"), pl.max_horizontal(_WORDS).alias("b"))
    odds = pairs.with_columns(odds=odds).select(best).to_series().to_numpy()
    slope, shift = _logistic(odds[is_judged], judged[is_judged])
    truth = np.where(is_core, 1, np.where(is_judged, judged, special.expit(slope * odds + shift)))
    is_easy = (scores < _EASY) & ~is_core & ~is_judged
    return _fitted(pairs, features, truth, np.where(is_judged, _JUDGED, np.where(is_easy, _EASY_SHARE, 1)))


def _fitted(pairs: pl.DataFrame, features: list[str], truth: np.ndarray, weights: np.ndarray) -> Model:
    """A pair whose `truth` is between 0 and 1 is an example of both outcomes."""
    values = np.tile(pairs.select(features).to_numpy(), (2, 1))
    outcomes = np.repeat(np.eye(2, dtype=bool), len(pairs), axis=0)
    shares = np.concatenate([weights * (1 - truth), weights * truth])
    return Model(features, network.fit(values, outcomes, shares, units=24, steps=4000, batch=2048, decay=0.2))


def _logistic(odds: np.ndarray, truth: np.ndarray) -> np.ndarray:
    def loss(line: np.ndarray) -> float:
        return -special.log_expit((2 * truth - 1) * (line[0] * odds + line[1])).mean()

    return optimize.minimize(loss, [1.0, 0.0]).x


def _report(pairs: pl.DataFrame, model: Model) -> None:
    scored = pairs.with_columns(score=model.probabilities(pairs))
    firsts = scored.filter(
        pl.col("is_core").any().over(ASKED), pl.col("score") == pl.max("score").over(ASKED)
    )
    share = firsts["is_core"].to_numpy().mean()
    click.echo(
        f"Held-out words with a concept's word among the candidates: first for {share:.3f} of {len(firsts)}"
    )
    for least in (0.7, 0.8, 0.9, 0.95):
        sure = scored.filter(pl.col("score") >= least)
        rest = sure.filter(~pl.col("is_core"))["is_same"]
        click.echo(
            f"{least} or more: {len(sure)} pairs, {len(rest)} in no concept; "
            f"{rest.count()} of those are judged, and {rest.sum()} true"
        )


def _listed_words(path: Path) -> list[str]:
    rows = pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)
    cells = [cell for name in ("word", "mainland") if name in rows for cell in rows[name].drop_nulls()]
    return fold_all([word for cell in cells for word in cell.split(",")])


def _is_among(words: set[str], column: str) -> pl.Expr:
    return pl.col(column).is_in(sorted(words))


def _is_held_out(column: str) -> pl.Expr:
    return pl.col(column).map_elements(is_held_out, pl.Boolean)


if __name__ == "__main__":
    main()
