"""The strings that might be words, with their neighbours: tokens, and runs of two or three tokens."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
import polars as pl
import pyarrow as pa
from scipy import sparse

from pylex.corpus.tokens import LONGEST_RUN, KeyIndex, Tokens, is_chinese, run_keys, string_keys
from pylex.learning import matrices
from pylex.parallel import thread_map

MIN_FREQUENCY = 5
MIN_COHESION = 0.02  # a run's least share of the uses of its rarest token
LONGEST = 5  # characters in a run of tokens
USES = 100  # of each string, whose neighbours are read


@dataclass(frozen=True)
class Strings:
    """Every token type comes first, and the neighbours' columns are those same types."""

    texts: list[str]
    types: int
    as_token: np.ndarray  # (strings,) uses as one token
    as_run: np.ndarray  # (strings,) uses as several
    left: sparse.csr_array  # (strings, types) in a sample of the uses
    right: sparse.csr_array

    @cached_property
    def frequency(self) -> np.ndarray:
        return self.as_token + self.as_run

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.fromiter(map(len, self.texts), np.int64, len(self.texts))

    @cached_property
    def index(self) -> dict[str, int]:
        return {text: number for number, text in enumerate(self.texts)}


def collect(shards: list[Tokens]) -> Strings:
    encoded = pa.array([word for shard in shards for word in shard.words], pa.string()).dictionary_encode()
    words = encoded.dictionary.to_pylist()
    local = np.split(encoded.indices.to_numpy(), np.cumsum([len(shard.words) for shard in shards])[:-1])
    streams = [ids[shard.types] for ids, shard in zip(local, shards, strict=True)]
    streams = [np.concatenate(streams[at : at + 4]) for at in range(0, len(streams), 4)]
    as_token = sum(np.bincount(stream, minlength=len(words)) for stream in streams)
    keys = string_keys(words)
    lengths = np.where(is_chinese(words), np.fromiter(map(len, words), np.int32), LONGEST).astype(np.int32)

    runs = list(thread_map(partial(_runs, keys, lengths), streams))
    frequent, counts = _frequent(np.concatenate([run.keys for run in runs]))
    # Strings are numbered: the token types, then the frequent runs that spell none of them.
    is_new = ~np.isin(frequent, keys)
    numbers = pl.Series(np.append(keys, frequent[is_new]))
    as_run = pl.Series(numbers).replace_strict(frequent, counts, default=0).to_numpy()
    found = list(thread_map(partial(_locate, KeyIndex(numbers.to_numpy())), runs))
    spelled = np.full((len(numbers), LONGEST_RUN), -1, np.int32)
    for stream, (string, first, size) in zip(streams, found, strict=True):
        fresh = np.flatnonzero(spelled[string, 0] < 0)
        pieces = stream.take(first[fresh, None] + np.arange(LONGEST_RUN), mode="clip")
        spelled[string[fresh]] = np.where(np.arange(LONGEST_RUN) < size[fresh, None], pieces, -1)

    is_kept = as_run >= MIN_COHESION * np.append(as_token, np.iinfo(np.int64).max)[spelled].min(axis=1)
    is_kept[: len(words)] = True
    padded = [*words, ""]
    texts = words + [padded[a] + padded[b] + padded[c] for a, b, c in spelled[is_kept][len(words) :].tolist()]
    as_token = np.pad(as_token, (0, len(numbers) - len(words)))
    share = (is_kept * USES / np.maximum(as_token + as_run, 1)).astype(np.float32)
    uses = list(thread_map(lambda pair: _neighbours(share, *pair), zip(streams, found, strict=True)))
    rows = (np.cumsum(is_kept, dtype=np.int32) - 1)[np.concatenate([use[0] for use in uses])]
    shape = (len(texts), len(words))
    left, right = thread_map(
        lambda side: matrices.count(rows, np.concatenate([use[side] for use in uses]), shape), (1, 2)
    )
    return Strings(texts, len(words), as_token[is_kept], as_run[is_kept], left, right)


class _Runs(NamedTuple):
    keys: np.ndarray
    first: np.ndarray  # token
    size: np.ndarray  # tokens


def _runs(keys: np.ndarray, lengths: np.ndarray, stream: np.ndarray) -> _Runs:
    """The runs that are short enough to be a word."""
    token_lengths = lengths[stream]
    reach = np.append(np.int32(0), np.cumsum(token_lengths, dtype=np.int32))
    found = []
    for size, run_key in enumerate(run_keys(keys[stream], token_lengths)[1:], 2):
        first = np.flatnonzero(reach[size:] - reach[:-size] <= LONGEST - (size > 2))
        found.append((run_key[first], first.astype(np.int32), np.full(len(first), size, np.int8)))
    return _Runs(*map(np.concatenate, zip(*found, strict=True)))


def _frequent(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    keys.sort()
    later = keys[MIN_FREQUENCY - 1 :]
    frequent, counts = np.unique_counts(later[later == keys[: len(later)]])
    return frequent, counts + MIN_FREQUENCY - 1


def _locate(numbers: KeyIndex, runs: _Runs) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    at, string = numbers.find(runs.keys)
    return string, runs.first[at], runs.size[at]


def _neighbours(
    share: np.ndarray, stream: np.ndarray, runs: tuple[np.ndarray, ...]
) -> tuple[np.ndarray, ...]:
    """The string, left neighbour and right neighbour of a sample of one shard's tokens and runs."""
    string, first, size = runs
    tokens = np.flatnonzero(matrices.scatter(np.arange(len(stream))) < share[stream])
    is_read = matrices.scatter(first) < share[string]
    before, after = (
        np.append(tokens, first[is_read]) - 1,
        np.append(tokens + 1, first[is_read] + size[is_read]),
    )
    return np.append(stream[tokens], string[is_read]), stream[before], stream.take(after, mode="wrap")
