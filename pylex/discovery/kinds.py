"""Judging strings as words, names or phrases, and what that means for segmentation.

The examples cost nothing. The thesaurus gives words, the segmenter's dictionary gives names, and runs of
tokens are nearly all phrases or fragments. The network sees only behaviour and spelling, so it disagrees
with an example that is wrong, and those disagreements are the discoveries.
"""

from collections.abc import Set

import numpy as np
import polars as pl

from pylex.corpus import tagger
from pylex.corpus.segmenter import dictionary_tag, is_name_tag
from pylex.corpus.tokens import Tokens, is_chinese
from pylex.discovery import features
from pylex.discovery.features import KINDS, Description
from pylex.discovery.strings import MIN_FREQUENCY, Strings, collect
from pylex.learning import network

WORD, NAME, PHRASE = range(3)
MIN_EXAMPLES = 100  # of each kind; with fewer, plain rules stand in for the network
SCHEMA = pl.Schema(
    {"word": pl.String, "kind": pl.String, "wordhood": pl.Float32, "is_joined": pl.Boolean, "pieces": pl.List(pl.String)}
)


def judge(shards: list[Tokens], known: Set[str]) -> pl.DataFrame:
    """Rows of `word_kinds` for the strings of these shards that are not among the `known` words."""
    strings = collect(shards)
    is_long = np.fromiter(map(len, strings.texts), np.int64) > 1
    is_plain = is_chinese(strings.texts) & is_long
    is_plain[: strings.types] &= np.array(["/" in tagger.shape(text) for text in strings.texts[: strings.types]])
    chosen = np.flatnonzero(is_plain & (strings.frequency >= MIN_FREQUENCY))
    rare = [strings.texts[i] for i in np.flatnonzero(is_plain & (strings.frequency < MIN_FREQUENCY))]
    judged = _judge_frequent(strings, chosen, known) if len(chosen) else pl.DataFrame(schema=SCHEMA)
    judged = pl.concat([judged, _split_rare(strings, [text for text in rare if text not in known], known)])
    return _split_again(judged).sort("word")


def _judge_frequent(strings: Strings, chosen: np.ndarray, known: Set[str]) -> pl.DataFrame:
    texts = [strings.texts[i] for i in chosen]
    is_known = np.array([text in known for text in texts])
    is_token = strings.as_token[chosen] > strings.as_run[chosen]
    tags = [dictionary_tag(text) if i < strings.types else "+" for i, text in zip(chosen.tolist(), texts, strict=True)]
    is_listed, has_name_tag = np.array([not tag.startswith("+") for tag in tags]), np.array(list(map(is_name_tag, tags)))
    labels = np.select([is_known & ~has_name_tag, has_name_tag & ~is_known, chosen >= strings.types], [WORD, NAME, PHRASE], -1)
    others = sorted(word for word in known - set(texts) if len(word) > 1)
    description = features.describe(strings, chosen, labels, others)

    if np.bincount(labels + 1, minlength=4)[1:].min() >= MIN_EXAMPLES:
        scores = _learn(description.features, labels, np.fromiter(map(len, texts), np.int64))
    else:
        scores = _by_rule(texts, description, is_token)
    # That the segmenter holds a string together is evidence which the network never saw.
    scores[:, PHRASE] -= np.select([is_listed, is_token], [LISTED, GUESSED], RUN)
    scores[:, NAME] += np.select([has_name_tag, is_listed], [NAMED, UNNAMED], 0)
    chances = network.softmax(scores)
    kind = np.where(chances[:, PHRASE] > 0.5, PHRASE, chances[:, :PHRASE].argmax(axis=1))

    is_whole = (description.variety >= 1.0) & (description.cohesion >= 0.02)
    kind[~is_token & ~is_whole] = PHRASE
    is_joined = (strings.as_run[chosen] > 0) & ~is_token & (is_known & is_whole | (kind != PHRASE))
    is_split = (kind == PHRASE) & ~is_known & (strings.as_token[chosen] > 0)
    return pl.DataFrame(
        {
            "word": texts,
            "kind": pl.Series(KINDS)[np.where(is_known, WORD, kind)],
            "wordhood": chances[:, WORD],
            "is_joined": is_joined,
            "pieces": [[t[:at], t[at:]] if split else None for t, at, split in zip(texts, description.cut.tolist(), is_split, strict=True)],
        },
        SCHEMA,
    ).filter(is_joined | is_split | (~is_known & (strings.as_token[chosen] > 0)))

LISTED, GUESSED, RUN, NAMED, UNNAMED = 2.0, 1.0, -1.5, 1.0, -1.0

def _learn(described: np.ndarray, labels: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """(strings, KINDS) scores. Words and phrases weigh the same at each length, so length proves nothing."""
    examples = np.flatnonzero(labels >= 0)
    cells = labels[examples] * 5 + np.minimum(lengths[examples], 4)
    sizes = np.bincount(cells, minlength=15).reshape(3, 5)
    mass = np.stack([sizes[WORD], 2 * sizes[NAME], sizes[WORD] * np.array([0, 0, 0.5, 2, 4])])
    weights = (mass / np.maximum(sizes, 1)).ravel()[cells]
    is_right = labels[examples, None] == np.arange(len(KINDS))
    return network.fit(described[examples], is_right, weights, units=48, steps=600, batch=256, decay=0.3).scores(described)


def _by_rule(texts: list[str], description: Description, is_token: np.ndarray) -> np.ndarray:
    """For a small corpus: tokens are words unless the tagger knows them as names, and tight runs are words."""
    model = tagger.load()
    is_name = np.array([text in model.rows or len(text) > 2 for text in texts]) & (model.odds(texts).argmax(axis=1) == tagger.TAG["name"])
    is_short = np.array([len(text) <= 3 for text in texts])
    is_tight = is_short & (description.cohesion >= 0.9) & (description.variety >= 1.5)
    return np.column_stack([np.zeros(len(texts)), np.where(is_name, 3, -3), np.where(is_token | is_tight, -4, 4)])


def _split_rare(strings: Strings, texts: list[str], known: Set[str]) -> pl.DataFrame:
    """A long token too rare to judge is a free phrase if it falls into two known words."""
    found = []
    for text in texts:
        cuts = [at for at in range(2, len(text) - 1) if text[:at] in known and text[at:] in known]
        if cuts and not tagger.shape(text).startswith(("i/", "nr", "ns")):
            found.append((text, "phrase", 0.0, False, [text[: cuts[0]], text[cuts[0] :]]))
    return pl.DataFrame(found, SCHEMA, orient="row")


def _split_again(judged: pl.DataFrame) -> pl.DataFrame:
    """Split the pieces that are phrases themselves."""
    splits = dict(judged.drop_nulls("pieces").select("word", "pieces").iter_rows())

    def pieces(word: str) -> list[str]:
        return [part for piece in splits[word] for part in pieces(piece)] if word in splits else [word]

    return judged.with_columns(pl.Series("pieces", [pieces(w) if w in splits else None for w in judged["word"]], SCHEMA["pieces"]))
