"""A shard's tokens as arrays, and cutting them anew."""

from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from operator import not_

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.corpus.segmenter import code_points
from pylex.text.script import HAN, fold_all

LONGEST_RUN = 3  # tokens that may be joined into one word
_BASE = np.uint64(0x9E3779B97F4A7C15)
_POWERS = np.cumprod(np.append(np.uint64(1), np.full(63, _BASE)))


@dataclass(frozen=True)
class Tokens:
    """Text in which every sentence ends with a line break, which is a token of its own."""

    spellings: list[str]  # the first is the line break
    words: list[str]  # each spelling's identity; white space is ""
    types: np.ndarray  # (tokens,) indices into both

    @classmethod
    def of(cls, sentences: pa.Array, lengths: pa.Array) -> "Tokens":
        stops = np.cumsum(pc.list_value_length(lengths).to_numpy())
        ends = np.insert(lengths.flatten().to_numpy(), np.append(0, stops), 1).cumsum(dtype=np.int32)
        data = b"\n".join([b"", *sentences.cast(pa.binary()).to_pylist(), b""])
        character_starts = np.append(np.flatnonzero(np.frombuffer(data, np.int8) >= -64), len(data))
        offsets = character_starts[np.append(0, ends)].astype(np.int32)
        encoded = pa.StringArray.from_buffers(
            len(ends), pa.py_buffer(offsets), pa.py_buffer(data)
        ).dictionary_encode()
        words = fold_all(_strings(pc.utf8_trim_whitespace(encoded.dictionary[1:])))
        return cls(_strings(encoded.dictionary), ["\n", *words], encoded.indices.to_numpy()[1:])

    @cached_property
    def word_array(self) -> pa.Array:
        return pa.array(self.words, pa.string())

    @cached_property
    def is_break(self) -> np.ndarray:
        return self.types == 0

    @cached_property
    def is_space(self) -> np.ndarray:
        return np.fromiter(map(not_, self.words), bool, len(self.words)).take(self.types)

    @cached_property
    def sentence(self) -> np.ndarray:
        """(tokens,) the number of each token's sentence in the shard."""
        return np.cumsum(self.is_break, dtype=np.int32) - self.is_break

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.fromiter(map(len, self.spellings), np.int32).take(self.types)

    def sentence_of(self, at: np.ndarray) -> np.ndarray:
        """`sentence` for a few tokens, without numbering them all."""
        return np.flatnonzero(self.is_break).searchsorted(at)

    def split(self, pieces: dict[str, list[str]], is_free: np.ndarray) -> "Tokens":
        """Cut the words in `pieces`, in the sentences marked `is_free`."""
        spellings, words = self.spellings.copy(), self.words.copy()
        firsts, sizes = np.zeros((2, len(words)), np.int32)
        for number in compress(count(), map(pieces.__contains__, self.words)):
            parts = pieces[words[number]]
            firsts[number], sizes[number] = len(words), len(parts)
            words += parts
            rest = spellings[number]
            for size in map(len, parts):
                spellings.append(rest[:size])
                rest = rest[size:]
        words[len(self.words) :] = fold_all(words[len(self.words) :])  # a piece may be a variant spelling
        chosen = np.flatnonzero((sizes > 0).take(self.types))
        chosen = chosen[is_free[self.sentence_of(chosen)]]
        types = self.types.copy()
        types[chosen] = firsts[self.types[chosen]]
        more = sizes[self.types[chosen]] - 1
        later = np.repeat(types[chosen] + 1 - (more.cumsum() - more), more) + np.arange(more.sum())
        return Tokens(spellings, words, np.insert(types, np.repeat(chosen + 1, more), later))

    def lengthen(self, at: np.ndarray) -> "Tokens":
        """Give the tokens `at` the first character of the token that follows each."""
        pairs, pair = np.unique(self.types[at[:, None] + np.arange(2)], return_inverse=True, axis=0)
        added = []
        for first, second in pairs.tolist():
            added += [self.spellings[first] + self.spellings[second][0], self.spellings[second][1:]]
        types = self.types.copy()
        types[at] = len(self.words) + 2 * pair
        types[at + 1] = types[at] + 1
        return Tokens(self.spellings + added, self.words + fold_all(added), types)

    def join(self, words: list[str], is_free: np.ndarray) -> "Tokens":
        """Join runs of tokens that spell one of `words`. Where two overlap, the earlier in `words` wins."""
        wanted, found = KeyIndex(string_keys(words)), []
        for size, keys in enumerate(run_keys(string_keys(self.words).take(self.types), self.lengths)[1:], 2):
            first, rank = wanted.find(keys)
            is_allowed = is_free[self.sentence_of(first)]
            found.append((first[is_allowed, None] + np.arange(size), rank[is_allowed]))
        best = np.full(len(self.types), len(words))
        for tokens, rank in found:
            np.minimum.at(best, tokens, rank[:, None])
        spellings, identities, types = self.spellings.copy(), self.words.copy(), self.types.copy()
        for tokens, rank in found:
            wins = np.flatnonzero((best[tokens] == rank[:, None]).all(axis=1))
            wins = wins[
                np.diff(tokens[wins, 0], prepend=-LONGEST_RUN) >= tokens.shape[1]
            ]  # 哈 哈 哈 overlaps itself
            runs, example, run = np.unique(
                self.types[tokens[wins]], return_index=True, return_inverse=True, axis=0
            )
            types[tokens[wins]] = -1
            types[tokens[wins, 0]] = len(spellings) + run
            best[tokens[wins]] = -1
            spellings += ["".join(self.spellings[part] for part in parts) for parts in runs.tolist()]
            identities += fold_all([words[number] for number in rank[wins[example]].tolist()])
        return Tokens(spellings, identities, types[types >= 0])


class KeyIndex:
    """Finds a few wanted keys among many. A table of bits turns most away before the exact look-up."""

    def __init__(self, keys: np.ndarray) -> None:
        self._keys = pa.array(keys)
        self._shift = np.uint64(60 - len(keys).bit_length())
        self._may_be_wanted = np.zeros(16 << len(keys).bit_length(), bool)
        self._may_be_wanted[self._slots(keys)] = True

    def find(self, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The positions of the wanted ones among `keys`, and which each is."""
        at = np.flatnonzero(self._may_be_wanted.take(self._slots(keys)))
        which = pc.index_in(keys[at], self._keys).fill_null(-1).to_numpy()
        return at[which >= 0], which[which >= 0]

    def _slots(self, keys: np.ndarray) -> np.ndarray:
        return (keys * _BASE >> self._shift).view(np.int64)


def _strings(array: pa.Array) -> list[str]:
    return array.to_numpy(zero_copy_only=False).tolist()  # several times faster than to_pylist


def is_chinese(words: list[str]) -> np.ndarray:
    return pc.match_substring_regex(pa.array(words, pa.string()), f"^[{HAN}]+$").to_numpy(
        zero_copy_only=False
    )


def string_keys(strings: list[str]) -> np.ndarray:
    """A polynomial hash, so that the key of a concatenation follows from the keys of its parts."""
    if not strings:
        return np.zeros(0, np.uint64)
    strings = [string or " " for string in strings]
    lengths = np.fromiter(map(len, strings), np.int64)
    ends = lengths.cumsum()
    from_end = np.repeat(ends - 1, lengths) - np.arange(ends[-1])
    return np.add.reduceat(code_points("".join(strings)) * _POWERS[np.minimum(from_end, 63)], ends - lengths)


def joined_keys(first: np.ndarray, second: np.ndarray, second_lengths: np.ndarray) -> np.ndarray:
    return first * _POWERS.take(second_lengths, mode="clip") + second


def run_keys(keys: np.ndarray, lengths: np.ndarray) -> list[np.ndarray]:
    """The keys of the runs of 1 to `LONGEST_RUN` tokens that start at each token."""
    runs = [keys]
    for size in range(1, LONGEST_RUN):
        runs.append(joined_keys(runs[-1][:-1], keys[size:], lengths[size:]))
    return runs
