"""Judging strings as words, names or phrases, and what that means for segmentation.

The examples cost nothing. The thesaurus gives words, the segmenter's dictionary gives names, and runs of
tokens are nearly all phrases or fragments. The network sees only behaviour and spelling, so it disagrees
with an example that is wrong, and those disagreements are the discoveries.
"""

from collections import Counter
from collections.abc import Set
from functools import partial
from itertools import compress

import numpy as np
import polars as pl

from pylex.corpus import tagger
from pylex.corpus.segmenter import dictionary_tag, is_name_tag
from pylex.corpus.tokens import Tokens, is_chinese
from pylex.discovery import features
from pylex.discovery.features import KINDS, Description
from pylex.discovery.strings import MIN_COHESION, MIN_FREQUENCY, Strings, collect
from pylex.learning import network
from pylex.parallel import together
from pylex.text.closed_classes import closed_class
from pylex.text.tags import TAG, TAGS

WORD, NAME, PHRASE = range(3)
MIN_EXAMPLES = 100  # of each kind; with fewer, plain rules stand in for the network
SCHEMA = pl.Schema(
    {
        "word": pl.String(),
        "kind": pl.String(),
        "wordhood": pl.Float32(),
        "is_joined": pl.Boolean(),
        "pieces": pl.List(pl.String),
    }
)


def judge(shards: list[Tokens], known: Set[str]) -> pl.DataFrame:
    """Rows of `word_kinds` for the strings of these shards that are not among the `known` words."""
    strings = collect(shards)
    is_plain = is_chinese(strings.texts) & (strings.lengths > 1)
    is_plain[: strings.types] &= ~tagger.is_numeric(strings.texts[: strings.types])
    chosen = np.flatnonzero(is_plain & (strings.frequency >= MIN_FREQUENCY))
    rare = [strings.texts[i] for i in np.flatnonzero(is_plain & (strings.frequency < MIN_FREQUENCY))]
    judged = _judge_frequent(strings, chosen, known) if len(chosen) else pl.DataFrame(schema=SCHEMA)
    judged = pl.concat([judged, _split_rare([text for text in rare if text not in known], known)])
    return _split_again(judged).sort("word")


def _judge_frequent(strings: Strings, chosen: np.ndarray, known: Set[str]) -> pl.DataFrame:
    texts = [strings.texts[i] for i in chosen]
    tags = [dictionary_tag(text) if i < strings.types else "+" for i, text in zip(chosen, texts, strict=True)]
    is_known = np.array([text in known for text in texts])
    has_name_tag = np.array([is_name_tag(tag) for tag in tags])
    is_token = strings.as_token[chosen] > strings.as_run[chosen]
    length = strings.lengths[chosen]
    # Short names of agencies, such as 公安局, are common nouns to a thesaurus.
    is_name = has_name_tag & ((np.array(tags) != "nt") | (length > 3))
    labels = np.select(
        [is_known & ~is_name, is_name & ~is_known, chosen >= strings.types], [WORD, NAME, PHRASE], -1
    )
    others = sorted(
        word for word in known - set(texts) if len(word) > 1 and not is_name_tag(dictionary_tag(word))
    )
    description = features.describe(strings, chosen, labels, others)

    priors = partial(_priors, texts, tags, is_token, description, known)
    if np.bincount(labels + 1, minlength=4)[1:].min() >= MIN_EXAMPLES:
        learn = partial(_learn, labels=labels, lengths=length, frequency=strings.frequency[chosen])
        # Apart, because one network would lean on spelling alone, and 德士 is spelled like a name.
        by_behaviour, by_spelling, by_signs = together(
            partial(learn, description.behaviour), partial(learn, description.spelling), priors
        )
        scores = by_behaviour * [0, 1.2, 0.4] + by_spelling * [0, 0.5, 0.15] + by_signs
    else:
        scores = _by_rule(texts, description, is_token) + priors()
    chances = network.softmax(scores)
    kind = np.where(is_known, WORD, chances.argmax(axis=1))

    # A run must hold together, and a long one, such as a name with its title, must hardly ever come apart.
    is_tight = description.cohesion >= np.where(length > 3, 0.5, MIN_COHESION)
    is_joined = ~is_token & is_tight & (kind != PHRASE) & (description.variety >= 0.5)
    is_split = (kind == PHRASE) & (strings.as_token[chosen] > 0)
    cuts = zip(texts, description.cut.tolist(), is_split, strict=True)
    columns = {
        "word": texts,
        "kind": pl.Series(KINDS)[kind],
        "wordhood": chances[:, WORD],
        "is_joined": is_joined,
        "pieces": [[text[:at], text[at:]] if splits else None for text, at, splits in cuts],
    }
    return pl.DataFrame(columns, SCHEMA).filter(is_joined | (~is_known & (strings.as_token[chosen] > 0)))


def _priors(
    texts: list[str], tags: list[str], is_token: np.ndarray, description: Description, known: Set[str]
) -> np.ndarray:
    """(strings, KINDS) log odds from the dictionary, and from signs that the examples show too seldom."""
    opens, closes = closed_class("opens_phrase"), closed_class("closes_phrase")
    parts = [(text[:at], text[at:]) for text, at in zip(texts, description.cut.tolist(), strict=True)]
    is_two_words = np.array([min(map(len, pair)) > 1 for pair in parts])
    is_compound = np.zeros(len(texts), bool)
    is_compound[is_two_words] = _is_compound(list(compress(parts, is_two_words)))
    is_listed = np.array([tag[0] != "+" for tag in tags])
    has_name_tag = np.array(list(map(is_name_tag, tags)))
    suffixes = _noun_suffixes(known)
    is_agency = np.array([len(text) == 3 and text[2] in closed_class("agency_suffix") for text in texts])
    has_surname = np.array([len(text) == 3 and text[0] in closed_class("surname") for text in texts])
    signs = [  # the sign, and what it adds to the odds of a name and of a phrase
        (np.ones(len(texts)), 0.7, 0.2),
        (np.array([len(text) == 2 for text in texts]), 2.0, -0.8),
        (is_listed, -1.1, -0.3),
        (has_name_tag | (np.array(tags) == "nz"), 0.8, 0.5),
        (has_surname & (has_name_tag | ~is_listed), 2.5, 0.0),
        (is_agency, -2.5, -1.5),
        (np.array([len(first) == 2 and last in suffixes for first, last in parts]) & ~is_agency, 0.0, -1.2),
        (
            np.array([len(text) == 3 and text[0] == text[1] and text[1:] in known for text in texts]),
            0.0,
            8.0,
        ),  # 局局长
        (np.clip(10 * description.counted - 0.5, 0, 1), -2.0, 0.0),  # 一辆 德士: names are not counted
        (np.isin(tags, ["m", "mq", "q", "r", "c", "d", "f", "s"]), 0.7, 2.7),
        (~is_token, 0.0, 1.5),
        (np.array([first in opens for first, _ in parts]), 0.0, 4.0),
        (np.array([last in closes for _, last in parts]), 0.0, 2.7),
        (np.array([last in closed_class("direction") for _, last in parts]), 0.0, 2.0),
        (is_two_words, -1.5, 2.5),
        (is_compound & is_listed, -1.0, -2.8),
        (description.cohesion, 0.0, -1.8),
        (np.maximum(2 - description.variety, 0), 0.0, 0.8),
        (np.maximum(0.6 - description.variety, 0), 0.0, 3.0),
        (description.overlap, 0.0, 3.5),
    ]
    return np.column_stack([sign for sign, _, _ in signs]) @ np.array(
        [[0, name, phrase] for _, name, phrase in signs]
    )


def _noun_suffixes(known: Set[str]) -> set[str]:
    """Characters that make many nouns of two-character words, as 价 does in 批发价."""
    counts = Counter(word[2] for word in known if len(word) == 3 and word[:2] in known)
    productive = sorted(character for character, count in counts.items() if count >= 10)
    return set(compress(productive, tagger.load().odds(productive)[:, TAG["noun"]] > 0.5))


def _is_compound(pairs: list[tuple[str, str]]) -> np.ndarray:
    """Terms are built of two nouns (原油 期货, 市场 监管) or two verbs (贯彻 落实); 重要 讲话 is syntax."""
    odds = tagger.load().odds([part for pair in pairs for part in pair]).reshape(len(pairs), 2, len(TAGS))
    may_be_noun = odds[..., [TAG["noun"], TAG["nominal"]]].sum(axis=2) > 0.25
    return may_be_noun.all(axis=1) | (odds[..., TAG["verb"]] > 0.6).all(axis=1)


def _learn(
    described: np.ndarray, labels: np.ndarray, lengths: np.ndarray, frequency: np.ndarray
) -> np.ndarray:
    """(strings, KINDS) log odds against being a word.

    Words and phrases keep their proportions at each length, so that length proves nothing.
    """
    examples = np.flatnonzero(labels >= 0)
    cells = labels[examples] * 5 + np.minimum(lengths[examples], 4)
    weights = np.minimum(frequency[examples], 100) ** 0.7
    sizes = np.bincount(cells, weights, 15).reshape(3, 5)
    mass = np.stack([sizes[WORD], 2 * sizes[NAME], sizes[WORD] * np.array([0, 0, 0.7, 2, 4])])
    weights *= (mass / np.maximum(sizes, 1)).ravel()[cells]
    is_right = labels[examples, None] == np.arange(len(KINDS))
    scores = network.fit(
        described[examples], is_right, weights, units=48, steps=600, batch=256, decay=1.5
    ).scores(described)
    return scores - scores[:, [WORD]]


def _by_rule(texts: list[str], description: Description, is_token: np.ndarray) -> np.ndarray:
    """For a small corpus: tokens and tight runs are words, unless the tagger knows them as names."""
    model = tagger.load()
    is_name = np.array([text in model.rows or len(text) > 2 for text in texts]) & (
        model.odds(texts).argmax(axis=1) == TAG["name"]
    )
    is_short = np.array([len(text) <= 3 for text in texts])
    is_tight = is_short & (description.cohesion >= 0.9) & (description.variety >= 1.5)
    return np.column_stack(
        [np.zeros(len(texts)), np.where(is_name, 3, -5), np.where(is_token | is_tight, -2.5, 4)]
    )


def _split_rare(texts: list[str], known: Set[str]) -> pl.DataFrame:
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

    return judged.with_columns(
        pl.Series("pieces", [pieces(w) if w in splits else None for w in judged["word"]], SCHEMA["pieces"])
    )
