"""CoNLL-U files to sentences with their trees."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise
from typing import Any, NamedTuple

import polars as pl

from pylex.progress import log
from pylex.reading.account import Account
from pylex.reading.annotated import NO_TAG
from pylex.reading.raw import MAX_SENTENCE, space_between
from pylex.reading.text import Source
from pylex.text import relations

FIRST_TOKEN = r"^1(\t[^\t]+){9}$"
_TREES = pl.Schema(
    {
        "line": pl.UInt32(),
        "text": pl.String(),
        "lengths": pl.List(pl.UInt16),
        "tags": pl.String(),
        "heads": pl.List(pl.UInt16),
        "relations": pl.String(),
        "document": pl.UInt32(),
    }
)


class _Token(NamedTuple):
    line: int
    number: str
    word: str
    lemma: str
    upos: str
    xpos: str
    features: str
    head: str
    relation: str
    graph: str
    remarks: str


def sentences(source: Source, batches: Iterator[pl.DataFrame], account: Account) -> Iterator[pl.DataFrame]:
    """A row per sentence, with `heads` and `relations` where the file has them and pylex knows the labels."""
    unknown: dict[str, None] = {}
    trees = (
        _tree(source, tokens, unknown) | {"document": document}
        for document, tokens in _token_lists(source, batches, account)
    )
    while batch := list(islice(trees, 20_000)):
        yield pl.DataFrame(batch, _TREES)
    if unknown:
        labels = ", ".join(islice(unknown, 5))
        account.note("trees", "not used where their labels are unknown")
        log.warning(
            "%s: pylex does not know the dependency labels %s. "
            "Sentences that have them get their frames from the rules.",
            source.name,
            labels,
        )


def _token_lists(
    source: Source, batches: Iterator[pl.DataFrame], account: Account
) -> Iterator[tuple[int, list[_Token]]]:
    tokens: list[_Token] = []
    document, blank = 0, None
    for line, text in (row for batch in batches for row in batch.select("line", "text").iter_rows()):
        if not text.strip():
            blank = blank or line
            continue
        # A batch may end in an empty row that has the number of the next one's first line.
        if tokens and blank is not None and blank < line:
            yield document, tokens
            tokens = []
        blank = None
        if text.startswith("#"):
            document += bool(re.match(r"#\s*newdoc", text))
            if not re.match(r"#\s*(text|translit)\s*=", text):
                account.leave_out("comments", text, line)
            continue
        fields = text.strip().split("\t")
        if len(fields) != 10:
            raise source.error(
                f"has {len(fields)} fields, but a CoNLL-U token has 10. "
                "If it is not CoNLL-U, use --input-format.",
                line,
            )
        if not re.fullmatch(r"\d+[-.]\d+", fields[0]):  # multiword tokens and empty nodes
            tokens.append(_Token(line, *fields))
    if tokens:
        yield document, tokens


def _tree(source: Source, tokens: list[_Token], unknown: dict[str, None]) -> dict[str, Any]:
    allowed = {"_", *map(str, range(len(tokens) + 1))}
    for number, token in enumerate(tokens, 1):
        if token.number != str(number) or not token.word:
            raise source.error(f"token {number} was expected here.", token.line)
        if token.head not in allowed:
            raise source.error(f"the head {token.head!r} is no token of this sentence.", token.line)
    if sum(len(token.word) for token in tokens) > 10 * MAX_SENTENCE:
        raise source.error(f"the sentence is longer than {10 * MAX_SENTENCE:,} characters.", tokens[0].line)

    has_upos = any(token.upos != "_" for token in tokens)
    is_parsed = all(token.head != "_" for token in tokens)
    strange = [token.relation for token in tokens if is_parsed and not relations.is_known(token.relation)]
    unknown |= dict.fromkeys(strange)
    is_parsed = is_parsed and not strange

    # Parsers of Chinese seldom write SpaceAfter=No, so its absence means a space only between Latin words.
    spaces = [
        "SpaceAfter=No" not in a.remarks and bool(space_between(a.word, b.word)) for a, b in pairwise(tokens)
    ]
    numbers = [0, *accumulate((1 + has_space for has_space in spaces), initial=1)]
    rows = []
    for token, has_space in zip(tokens, [*spaces, False], strict=True):
        tag = "".join((token.upos if has_upos else token.xpos).split()) or NO_TAG
        rows.append(
            (token.word, tag, numbers[int(token.head)] if is_parsed else 0, "".join(token.relation.split()))
        )
        if has_space:
            rows.append((" ", NO_TAG, len(rows), "punct"))
    words, tags, heads, labels = zip(*rows, strict=True)
    return {
        "line": tokens[0].line,
        "text": "".join(words),
        "lengths": [len(word) for word in words],
        "tags": " ".join(tags),
        "heads": list(heads) if is_parsed else None,
        "relations": " ".join(labels) if is_parsed else None,
    }
