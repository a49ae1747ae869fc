"""Writes `data/tagger/` from the tagged starter corpora: `python -m pylex.corpus.tagger_training`."""

import tempfile
from collections import Counter
from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np
import polars as pl
from scipy import optimize, sparse, special

from pylex.corpus import starter, tagger
from pylex.corpus.tokens import Tokens
from pylex.resources import ROOT
from pylex.text import tags
from pylex.text.tags import TAG, TAGS

CUES = 200
PENALTY = 3.0


def main() -> None:
    words, types, gold, is_cantonese = _read()
    held_out = np.arange(len(types)) // 5000 % 10 == 0
    model = _fit(words, types[~held_out], gold[~held_out], is_cantonese[~held_out])
    tested = held_out & ~is_cantonese & (gold != TAG["punctuation"])
    odds = model.odds(words)
    in_context = (model.tag(words, odds, types) == gold)[tested].mean()
    alone = (odds.argmax(axis=1)[types] == gold)[tested].mean()
    print(f"held-out accuracy {in_context:.3f}; without context {alone:.3f}")

    model = _fit(words, types, gold, is_cantonese)
    _write("cues", "word", list(model.cues))
    _write(
        "words",
        "word\tcounts",
        [f"{word}\t{_pairs(model.counts[row], 1)}" for word, row in model.rows.items()],
    )
    rows = [
        f"{feature}\t{pairs}" for feature, row in enumerate(model.weights) if (pairs := _pairs(row, 0.15))
    ]
    _write("weights", "feature\tweights", rows)


def _read() -> tuple[list[str], np.ndarray, np.ndarray, np.ndarray]:
    frames = []
    with tempfile.TemporaryDirectory() as scratch:
        for _, region, _, file in starter.corpora(Path(scratch)):
            for batch in file.batches() if file.input_format == "tagged" else []:
                tokens = Tokens.of(batch["text"].to_arrow(), batch["lengths"].to_arrow())
                given = [tags.translate("pku", tag) for line in batch["tags"] for tag in [*line.split(), "w"]]
                frames.append(
                    pl.DataFrame(
                        {"word": pl.Series(tokens.words)[tokens.types], "tag": given, "region": region}
                    )
                )
    tagged = pl.concat(frames).filter(pl.col("tag") != tags.UNTAGGED)
    words, types = np.unique(tagged["word"].to_numpy(), return_inverse=True)
    return words.tolist(), types, tagged["tag"].to_numpy(), (tagged["region"] == "HK").to_numpy()


def _fit(words: list[str], types: np.ndarray, gold: np.ndarray, is_cantonese: np.ndarray) -> tagger.Tagger:
    counts, spoken = np.zeros((2, len(words), len(TAGS)), np.float32)
    np.add.at(counts, (types[~is_cantonese], gold[~is_cantonese]), 1)
    np.add.at(spoken, (types[is_cantonese], gold[is_cantonese]), 1)
    # Conversation teaches the words that are mainly Cantonese; newspaper text teaches the rest.
    counts += spoken * (spoken.sum(axis=1) > counts.sum(axis=1))[:, None]
    model = _lexicon(words, counts)

    odds = model.odds(words)
    at = np.flatnonzero(tagger.is_ambiguous(odds)[types] & (odds[types, gold] >= tagger.RARE))
    columns = np.stack(model.features(words, odds, types, at), axis=1)
    design = sparse.csr_array(
        (np.ones(columns.size), columns.ravel(), np.arange(len(at) + 1) * columns.shape[1]),
        (len(at), len(model.weights)),
    )
    offsets, truth = tagger.log_odds(odds)[types[at]], np.eye(len(TAGS))[gold[at]]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax(offsets + design @ flat.reshape(model.weights.shape), axis=1)
        gradient = (design.T @ (np.exp(logs) - truth)).ravel() + PENALTY * flat
        return -(logs * truth).sum() + PENALTY / 2 * flat @ flat, gradient

    best = optimize.minimize(
        loss, model.weights.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 80}
    )
    return replace(model, weights=best.x.reshape(model.weights.shape).astype(np.float32))


def _lexicon(words: list[str], counts: np.ndarray) -> tagger.Tagger:
    """Shapes learnt from rare words, and only those words that their shape describes badly."""
    totals = counts.sum(axis=1)
    broad = [tagger.shape(word) for word in words]
    endings = list(map(tagger.ending, words, broad))
    is_common = {end for end, n in Counter(compress(endings, totals)).items() if end and n >= 6}
    chosen = [f"<{end if end in is_common else shape}>" for end, shape in zip(endings, broad, strict=True)]
    shapes, shape_of = np.unique(chosen, return_inverse=True)
    by_shape = np.zeros((len(shapes), len(TAGS)), np.float32)
    np.add.at(by_shape, shape_of, counts / np.maximum(totals, 1)[:, None])
    by_shape = by_shape.round()
    entries = {shape: row for shape, row in zip(shapes.tolist(), by_shape, strict=True) if row.sum() >= 3}
    entries["<counted/>"] = np.eye(len(TAGS), dtype=np.float32)[TAG["number"]]
    entries["<foreign>"] = np.eye(len(TAGS), dtype=np.float32)[TAG["other"]]
    entries["<punctuation>"] = np.eye(len(TAGS), dtype=np.float32)[TAG["punctuation"]]
    by_shape[shapes == "<counted/>"] = entries["<counted/>"]  # the corpora cut such words in two
    expected = (by_shape[shape_of] + 0.01) / (by_shape[shape_of] + 0.01).sum(axis=1, keepdims=True)
    surprise = special.rel_entr(counts, expected * totals[:, None]).sum(axis=1)
    is_spelled_out = np.array(["/" in shape for shape in shapes])[shape_of]
    entries |= {words[i]: counts[i] for i in np.flatnonzero((surprise > 6) & (totals >= 4) & is_spelled_out)}
    cues = [words[i] for i in np.argsort(-totals, kind="stable") if words[i] != "\n"][:CUES]
    unknown = np.ones((1, len(TAGS)), np.float32)
    return tagger.Tagger(
        {name: row for row, name in enumerate(entries)},
        np.vstack([*entries.values(), unknown]),
        {word: number for number, word in enumerate(cues)},
        np.zeros((sum(tagger.template_sizes(CUES)), len(TAGS)), np.float32),
    )


def _pairs(row: np.ndarray, least: float) -> str:
    return " ".join(f"{TAGS[tag]}:{round(float(row[tag]), 1):g}" for tag in np.flatnonzero(abs(row) >= least))


def _write(name: str, header: str, lines: list[str]) -> None:
    (ROOT / "data" / "tagger" / f"{name}.tsv").write_text("\n".join([header, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
