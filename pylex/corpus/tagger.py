"""Parts of speech in context: a word's own odds, corrected by a log-linear model of its neighbours.

The weights in `data/tagger/` are written by `python -m pylex.corpus.tagger_training`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.corpus.segmenter import dictionary_tag, is_name_tag
from pylex.resources import table
from pylex.text.script import HAN
from pylex.text.tags import TAG, TAGS

SMOOTHING = 2.0  # a word's shape counts as this many uses of it
RARE = 0.01  # a word never gets a tag whose odds are below this

_BLOCK = 4096  # tokens whose scores stay in the processor's cache
_BEHIND, _AHEAD = 3, 9  # kinds of landmark; ahead, each at three distances
_DISTANCES = np.array([0, 1, 1, 2], np.int8)  # by the number of tokens in between
_NUMBER = "[0-9〇○零一二三四五六七八九十百千万亿两.,·∶]"
_DATE, _AMOUNT = f"{_NUMBER}+[年月日]", f"第?{_NUMBER}+[%‰多余]?"
_COUNTED = re.compile(f"(?:{_NUMBER}+|[这那每该几数])[{HAN}]")  # the segmenter leaves 一辆 and 这名 whole
_SHAPES = re.compile(
    rf"(?P<punctuation>[\W_]*)|(?P<date>{_DATE})|(?P<number>{_AMOUNT})|(?P<foreign>[^{HAN}]+)"
)


def shape(word: str) -> str:
    """What is known of a word that the model has not seen."""
    if found := _SHAPES.fullmatch(word):
        return str(found.lastgroup)
    tag = dictionary_tag(word)
    is_counted = tag in ("m", "mq", "+m", "+q") and _COUNTED.fullmatch(word)
    return "counted/" if is_counted else f"{tag}/{min(len(word), 3)}"


def ending(word: str, its_shape: str) -> str | None:
    """A long word's last character says more than the dictionary, which calls 立法院 an idiom."""
    is_long = its_shape.endswith("/3") and not is_name_tag(its_shape.lstrip("+"))
    return f"…{word[-1]}/{min(len(word), 4)}" if is_long else None


@dataclass(frozen=True)
class Tagger:
    rows: dict[str, int]  # a word, or a shape in angle brackets, to its row of `counts`
    counts: np.ndarray  # (entries, tags); the last row is for unknown shapes
    cues: dict[str, int]  # frequent words, which are features by themselves and not only by their tag
    weights: np.ndarray  # (features, tags)

    def entries(self, words: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """The rows of `counts` for each word's shape and for the word itself, or -1."""
        by_shape, own = np.divmod(
            np.fromiter(map(self._entry, words), np.int64, len(words)), len(self.counts)
        )
        return by_shape - 1, own - 1

    @cached_property
    def _entry(self) -> Callable[[str], int]:
        @cache
        def packed(word: str) -> int:
            found = shape(word)
            row = self.rows.get(f"<{ending(word, found)}>", self.rows.get(f"<{found}>", -1))
            return (row + 1) * len(self.counts) + self.rows.get(word, -1) + 1

        return packed

    @cached_property
    def _priors(self) -> np.ndarray:
        return SMOOTHING * self.counts / self.counts.sum(axis=1, keepdims=True)

    def odds(self, words: list[str]) -> np.ndarray:
        """(words, tags) the probability of each tag, out of context."""
        by_shape, own = self.entries(words)
        odds = self._priors.take(by_shape, axis=0)
        odds[own >= 0] += self.counts[own[own >= 0]]
        return odds / odds.sum(axis=1, keepdims=True)

    def chance(self, word: str, *tags: str) -> float:
        """The probability that one word has any of these tags, out of context."""
        return float(self.odds([word])[0, [TAG[tag] for tag in tags]].sum())

    def features(
        self, words: list[str], odds: np.ndarray, types: np.ndarray, at: np.ndarray
    ) -> list[np.ndarray]:
        """For each feature template, the row of `weights` that the tokens `at` select."""
        n = len(TAGS)
        guess = odds.argmax(axis=1).astype(np.int32)
        cue = np.fromiter(map(self.cues.get, words, repeat(-1)), np.int32)
        unit = np.where(cue >= 0, cue + n, guess)
        padded = np.pad(types, 2, mode="edge")
        guesses, units = guess.take(padded), unit.take(padded)
        far_left, left, right, far_right = (guesses[offset:].take(at) for offset in (0, 1, 3, 4))
        own = units[2:].take(at)
        behind, ahead = _clause(odds, types, at)
        columns = [
            units[1:].take(at),
            units[3:].take(at),
            left * n + right,
            far_left * n + left,
            right * n + far_right,
            own * n + left,
            own * n + right,
            (own * _BEHIND + behind) * _AHEAD + ahead,
            (left * _BEHIND + behind) * _AHEAD + ahead,
        ]
        starts = np.cumsum([0, *template_sizes(len(self.cues))], dtype=np.int32)
        return [start + column for start, column in zip(starts, columns, strict=False)]

    def tag(self, words: list[str], odds: np.ndarray, types: np.ndarray) -> np.ndarray:
        """(tokens,) tags for tokens given as indices into `words` and `odds`."""
        tags = odds.argmax(axis=1).astype(np.uint8).take(types)
        at = np.flatnonzero(is_ambiguous(odds).take(types))
        own, features = log_odds(odds), self.features(words, odds, types, at)
        for start in range(0, len(at), _BLOCK):
            block = slice(start, start + _BLOCK)
            scores = own.take(types[at[block]], axis=0)
            for rows in features:
                scores += self.weights.take(rows[block], axis=0)
            tags[at[block]] = scores.argmax(axis=1)
        return tags


def is_numeric(words: list[str]) -> np.ndarray:
    return pc.match_substring_regex(pa.array(words, pa.string()), f"^(?:{_DATE}|{_AMOUNT})$").to_numpy(
        zero_copy_only=False
    )


def is_ambiguous(odds: np.ndarray) -> np.ndarray:
    return (odds >= RARE).view(np.uint8) @ np.ones(len(TAGS), np.uint8) > 1  # faster than a sum along rows


def log_odds(odds: np.ndarray) -> np.ndarray:
    return np.log(np.where(odds >= RARE, odds, np.exp(np.float32(-30))), dtype=np.float32)


def template_sizes(cues: int) -> list[int]:
    n = len(TAGS)
    units, clauses = n + cues, _BEHIND * _AHEAD
    return [units, units, n * n, n * n, n * n, units * n, units * n, units * clauses, n * clauses]


def _clause(odds: np.ndarray, types: np.ndarray, at: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For the tokens `at`, the nearest landmark on each side: a boundary, a particle or a likely verb.

    Neighbours cannot tell 给 他 一 本 书 from 给 他 一 个 人 写 信: a coverb has a verb to come.
    """
    kinds = (odds[:, [TAG["punctuation"], TAG["particle"], TAG["verb"]]] > 0.5) @ np.array([1, 2, 3], np.int8)
    landmarks = np.pad(kinds.take(types), 1, constant_values=1)
    is_landmark = landmarks > 0
    places, passed = np.flatnonzero(is_landmark).astype(np.int32), np.cumsum(is_landmark, dtype=np.int32)
    before, after = places.take(passed.take(at) - 1), places.take(passed.take(at + 1))
    distance = _DISTANCES.take(after - at - 2, mode="clip")
    return landmarks.take(before) - 1, (landmarks.take(after) - 1) * 3 + distance


@cache
def load() -> Tagger:
    entries, cues = table("tagger/words"), [row["word"] for row in table("tagger/cues")]
    counts = np.zeros((len(entries) + 1, len(TAGS)), np.float32)
    counts[-1, [TAG["noun"], TAG["verb"], TAG["name"]]] = 3, 1, 1
    for row, entry in enumerate(entries):
        _fill(counts[row], entry["counts"])
    weights = np.zeros((sum(template_sizes(len(cues))), len(TAGS)), np.float32)
    for entry in table("tagger/weights"):
        _fill(weights[int(entry["feature"])], entry["weights"])
    rows = {entry["word"]: row for row, entry in enumerate(entries)}
    return Tagger(rows, counts, {word: number for number, word in enumerate(cues)}, weights)


def _fill(row: np.ndarray, pairs: str) -> None:
    for pair in pairs.split():
        tag, value = pair.split(":")
        row[TAG[tag]] = float(value)
