"""The strings that might be words, with their neighbours: tokens, and runs of two or three tokens."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from pylex.corpus.tokens import Tokens, is_chinese, run_keys, string_keys
from pylex.learning import matrices
from pylex.parallel import thread_map, together

MIN_FREQUENCY = 5
LONGEST = 5  # characters in a run of tokens
USES = 200  # of each string, whose neighbours are read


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
    def index(self) -> dict[str, int]:
        return {text: number for number, text in enumerate(self.texts)}


def collect(shards: list[Tokens]) -> Strings:
    encoded = pa.array([word for shard in shards for word in shard.words], pa.string()).dictionary_encode()
    words = encoded.dictionary.to_pylist()
    local = np.split(encoded.indices.to_numpy(), np.cumsum([len(shard.words) for shard in shards])[:-1])
    streams = [ids[shard.types] for ids, shard in zip(local, shards, strict=True)]
    keys, lengths = string_keys(words), np.fromiter(map(len, words), np.int32)
    runs = list(thread_map(partial(_runs, keys, np.where(is_chinese(words), lengths, LONGEST)), streams))

    found = np.sort(np.concatenate([run_key for run_key, _, _ in runs]))
    is_frequent = found[MIN_FREQUENCY - 1 :] == found[: len(found) - MIN_FREQUENCY + 1][: len(found[MIN_FREQUENCY - 1 :])]
    wanted = pa.array(np.append(keys, np.setdiff1d(found[MIN_FREQUENCY - 1 :][is_frequent], keys)))
    bounds = np.cumsum([0, *map(len, streams)])
    string = pc.index_in(np.concatenate([run[0] for run in runs]), wanted).fill_null(-1).to_numpy()
    first = np.concatenate([run[1] + bound for run, bound in zip(runs, bounds, strict=False)])[string >= 0]
    size = np.concatenate([run[2] for run in runs])[string >= 0]
    string, stream = string[string >= 0], np.concatenate(streams)

    example = np.zeros(len(wanted), np.int64)
    example[string] = np.arange(len(string))
    example = example[len(words) :]
    pieces = stream.take(first[example, None] + np.arange(3), mode="clip").tolist()
    texts = ["".join([words[i] for i in row[:n]]) for row, n in zip(pieces, size[example].tolist(), strict=True)]
    as_token, as_run = (np.bincount(ids, minlength=len(wanted)) for ids in (stream, string))

    share = (USES / np.maximum(as_token + as_run, 1)).astype(np.float32)
    tokens = np.flatnonzero(matrices.scatter(np.arange(len(stream))) < share[stream])
    is_read = matrices.scatter(first) < share[string]
    rows = np.append(stream[tokens], string[is_read])
    sides = np.append(tokens, first[is_read]) - 1, np.append(tokens + 1, first[is_read] + size[is_read])
    shape = (len(wanted), len(words))
    left, right = together(*(partial(matrices.count, rows, stream.take(at, mode="wrap"), shape) for at in sides))
    return Strings(words + texts, len(words), as_token, as_run, left, right)


def _runs(keys: np.ndarray, lengths: np.ndarray, stream: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Key, first token and number of tokens of each run that is short enough to be a word."""
    token_lengths = lengths[stream]
    reach = np.append(0, np.cumsum(token_lengths))
    found = []
    for size, run_key in enumerate(run_keys(keys[stream], token_lengths)[1:], 2):
        first = np.flatnonzero(reach[size:] - reach[:-size] <= LONGEST - (size > 2))
        found.append((run_key[first], first, np.full(len(first), size, np.int8)))
    run_key, first, sizes = map(np.concatenate, zip(*found, strict=True))
    return run_key, first, sizes
