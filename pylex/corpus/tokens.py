"""A shard's tokens as arrays, and cutting them anew."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.corpus.segmenter import code_points
from pylex.script import HAN, fold_all

LONGEST_RUN = 3  # tokens that may be joined into one word
_BASE = np.uint64(0x9E3779B97F4A7C15)
_POWERS = np.cumprod(np.append(np.uint64(1), np.full(63, _BASE)))


@dataclass(frozen=True)
class Tokens:
    """Text in which every sentence ends with a line break, which is a token of its own."""

    text: str
    ends: np.ndarray  # (tokens,) the offset after each token, in characters

    @classmethod
    def of(cls, sentences: list[str], lengths: pa.Array) -> "Tokens":
        stops = np.cumsum(pc.list_value_length(lengths).to_numpy())
        with_breaks = np.insert(lengths.flatten().to_numpy().astype(np.int32), stops, 1)
        return cls("\n".join(sentences) + "\n", with_breaks.cumsum(dtype=np.int32))

    @cached_property
    def _encoded(self) -> pa.DictionaryArray:
        data = self.text.encode()
        character_starts = np.append(np.flatnonzero(np.frombuffer(data, np.int8) >= -64), len(data))
        offsets = character_starts[np.append(0, self.ends)].astype(np.int32)
        strings = pa.StringArray.from_buffers(len(self.ends), pa.py_buffer(offsets), pa.py_buffer(data))
        return strings.dictionary_encode()

    @cached_property
    def types(self) -> np.ndarray:
        """(tokens,) each token's index in `spellings` and `words`."""
        return self._encoded.indices.to_numpy()

    @cached_property
    def spellings(self) -> list[str]:
        return self._encoded.dictionary.to_pylist()

    @cached_property
    def words(self) -> list[str]:
        folded = fold_all([spelling.strip() for spelling in self.spellings])
        folded[self.spellings.index("\n")] = "\n"
        return folded  # white space is ""

    @cached_property
    def is_break(self) -> np.ndarray:
        return self.types == self.spellings.index("\n")

    @cached_property
    def sentence(self) -> np.ndarray:
        """(tokens,) the number of each token's sentence in the shard."""
        return np.cumsum(self.is_break, dtype=np.int32) - self.is_break

    @cached_property
    def starts(self) -> np.ndarray:
        return np.append(np.int32(0), self.ends[:-1])

    def split(self, pieces: dict[str, list[str]], is_free: np.ndarray) -> "Tokens":
        """Cut the words in `pieces`, in the sentences marked `is_free`."""
        inner = [np.cumsum([len(piece) for piece in pieces[word][:-1]]) if word in pieces else () for word in self.words]
        counts = np.fromiter(map(len, inner), np.int32)
        chosen = np.flatnonzero((counts[self.types] > 0) & is_free[self.sentence])
        if not len(chosen):
            return self
        cuts = pa.array(inner, pa.list_(pa.int32())).take(self.types[chosen]).flatten().to_numpy()
        added = np.repeat(self.starts[chosen], counts[self.types[chosen]]) + cuts
        return Tokens(self.text, np.sort(np.append(self.ends, added)))

    def join(self, words: list[str], is_free: np.ndarray) -> "Tokens":
        """Join runs of tokens that spell one of `words`. Where two overlap, the earlier in `words` wins."""
        wanted = pa.array(string_keys(words))
        runs = run_keys(string_keys(self.words)[self.types], self.ends - self.starts)
        found = []
        for size, keys in enumerate(runs[1:], 2):
            rank = pc.index_in(keys, wanted).fill_null(-1).to_numpy()
            first = np.flatnonzero((rank >= 0) & is_free[self.sentence[: len(rank)]])
            found.append((first, size, rank[first]))
        best = np.full(len(self.ends), len(words))
        for first, size, rank in found:
            for offset in range(size):
                best[first + offset] = np.minimum(best[first + offset], rank)
        is_kept = np.ones(len(self.ends), bool)
        for first, size, rank in found:
            winners = first[np.all([best[first + offset] == rank for offset in range(size)], axis=0)]
            for offset in range(size - 1):
                is_kept[winners + offset] = False
        return self if is_kept.all() else Tokens(self.text, self.ends[is_kept])


def is_chinese(words: list[str]) -> np.ndarray:
    return pc.match_substring_regex(pa.array(words, pa.string()), f"^[{HAN}]+$").to_numpy(zero_copy_only=False)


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
