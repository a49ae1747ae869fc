"""Web pages, and HTML in a field."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, repeat

from lxml import etree

from pylex.reading.account import Account
from pylex.reading.containers.flow import Flow, Vocabulary, names
from pylex.reading.containers.pieces import escape_strays, whole
from pylex.reading.passages import Passage
from pylex.reading.text import Source

_BLOCKS = names(
    "address article aside blockquote body br caption center dd details div dl dt fieldset figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol pre section summary table td th tr ul"
)
# In a field, a line break outside <p> is the writer's own. In a page, only <pre> keeps it.
_FIELD = Vocabulary(
    skipped=dict.fromkeys(names("script style noscript template svg math iframe"), "scripts and styles")
    | dict.fromkeys(names("title nav footer button select textarea"), "page titles, menus and footers")
    | dict.fromkeys(names("rt rp"), "ruby readings"),
    paragraphs=names("p"),
    breaks=_BLOCKS,
)
_PAGE = replace(_FIELD, paragraphs=names("p body"), verbatim=names("pre"))


def passages(source: Source, account: Account) -> Iterator[Passage]:
    return _read(whole(source), _PAGE, account, count(1))


def field_text(markup: str, account: Account, line: int, is_wrapped: bool = False) -> str:
    found = _read(escape_strays(markup), _PAGE if is_wrapped else _FIELD, account, repeat(line))
    return "\n".join(passage.text for passage in found)


def _read(markup: str, vocabulary: Vocabulary, account: Account, numbers: Iterable[int]) -> Iterator[Passage]:
    flow = Flow(vocabulary, account)
    parser = etree.HTMLParser(target=flow, encoding="utf-8", huge_tree=True)
    # Browsers read on after these, as pages that were pasted together need.
    markup = re.sub(r"</(?:body|html)>", "<br>", markup, flags=re.I)
    for flow.fed_line, text in zip(numbers, markup.split("\n"), strict=False):
        parser.feed(text.encode(errors="replace") + b"\n")
        yield from flow.take()
    parser.close()
    yield from flow.take()
