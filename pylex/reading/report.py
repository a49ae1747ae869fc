"""What `add` says about the files that it read."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

from pylex.reading.corpus_files import CorpusFile, read_all

_MOST_FILES = 5  # more are summed up
_MOST_REASONS = 8
_SHOWN = 5  # sentences of a file


def understood(stored: list[tuple[CorpusFile, int]]) -> Iterator[str]:
    """A line for each file and its number of sentences or, of many files, for those that were read alike."""
    alike = defaultdict(list)
    for index, (file, count) in enumerate(stored):
        facts = "; ".join(f"{what} {value}" for what, value in file.account.understood.items())
        alike[facts, index if len(stored) <= _MOST_FILES else 0].append((file.source.name, count))
    for (facts, _), files in alike.items():
        who = files[0][0] if len(files) == 1 else f"{len(files):,} files such as {files[0][0]}"
        total = sum(count for _, count in files)
        yield f"{who}: {facts}; {total:,} sentence{'s' * (total != 1)}."


def left_out(files: list[CorpusFile]) -> Iterator[str]:
    """A line for each reason, with its first case."""
    counts: Counter[str] = Counter()
    cases: dict[str, str] = {}
    for file in files:
        for reason, left in file.account.left_out.items():
            counts[reason] += left.count
            line = f", line {left.first_line}" if left.first_line else ""
            cases.setdefault(reason, f"{file.source.name}{line}: {left.example}")
    ranked = counts.most_common()
    for reason, count in ranked[:_MOST_REASONS]:
        yield f"Left out: {reason} ({count:,}, first in {cases[reason]})"
    if rest := ranked[_MOST_REASONS:]:
        yield "Also left out: " + "; ".join(f"{reason} ({count:,})" for reason, count in rest[:50])
    if len(rest) > 50:
        yield f"Also left out: {sum(count for _, count in rest[50:]):,} pieces, for other reasons."


def preview(files: list[CorpusFile]) -> str:
    """Read the files to their ends, and say what `add` would, with the first sentences."""
    finished: set[int] = set()
    counts: Counter[int] = Counter()
    openings: dict[int, list[str]] = {}
    for index, batch in read_all(files, finished):
        counts[index] += len(batch)
        if index not in openings:
            openings[index] = list(map(_shown, batch.head(_SHOWN).iter_rows(named=True)))
    read = sorted(finished)
    lines = [*understood([(files[i], counts[i]) for i in read]), *left_out([files[i] for i in read])]
    for index in read[:_MOST_FILES]:
        lines += ["", f"{files[index].source.name} begins:", *openings[index]]
    return "\n".join(lines)


def _shown(sentence: dict[str, Any]) -> str:
    text = sentence["text"]
    if sentence["lengths"]:
        words = [text[start:end].strip() for start, end in pairwise([0, *accumulate(sentence["lengths"])])]
        if sentence["tags"]:
            words = list(map("{}/{}".format, words, sentence["tags"].split(" ")))
        text = " ".join(words)
    place = " ".join(filter(None, [str(sentence["line"]), sentence["record"]]))
    return "".join(filter(str.isprintable, f"  {place}: {text[:200]}".replace("\u3000", " ")))
