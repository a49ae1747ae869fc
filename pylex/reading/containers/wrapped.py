"""Documents wrapped in tags, as WikiExtractor and news collections ship them: no root, and little escaped."""

import re
from collections.abc import Iterator
from html import escape
from html.parser import HTMLParser

from pylex.reading.account import Account
from pylex.reading.containers import plain
from pylex.reading.containers.flow import Flow, local
from pylex.reading.containers.pieces import escape_strays
from pylex.reading.containers.vocabularies import RECORDS
from pylex.reading.passages import Passage
from pylex.reading.text import Source, blocks

_MAX_OPEN = 200  # further tags were never meant to be closed
_MAX_PENDING = 10_000_000  # characters of a comment or script that has not ended


class _Parser(HTMLParser):
    """Unlike libxml2's, this parser gives <head>, <body> and <table> no meaning of their own."""

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self.flow = flow

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("doc", "p"):  # these never nest, so the one before was left open
            self.handle_endtag(tag)
        self.flow.fed_line = self.getpos()[0]
        self.flow.start(tag, {key: value or "" for key, value in attrs})
        if tag in ("br", "hr", "img") or len(self.flow.open) > _MAX_OPEN:
            self.flow.end(tag)

    def handle_endtag(self, tag: str) -> None:
        self.flow.fed_line, name = self.getpos()[0], local(tag)
        while any(element.name == name for element in self.flow.open[1:]):
            innermost = self.flow.open[-1].name
            self.flow.end(innermost)
            if innermost == name:
                break

    def handle_data(self, data: str) -> None:
        self.flow.fed_line = self.getpos()[0] + data.count("\n")
        self.flow.data(data)

    def handle_comment(self, data: str) -> None:
        self.flow.comment(data)


def passages(source: Source, account: Account) -> Iterator[Passage]:
    flow = Flow(RECORDS, account, _inner)
    parser, held = _Parser(flow), ""
    for line, block in blocks(source):
        text = re.sub(
            r"<!\[CDATA\[((?:(?!<!\[).)*?)\]\]>", lambda found: escape(found[1]), held + block, flags=re.S
        )
        text, mark, held = text.partition("<![CDATA[")
        held = mark + held
        parser.feed(escape_strays(text))
        if len(held) + len(parser.rawdata) > _MAX_PENDING:
            raise source.error("a comment, script or CDATA section before here is not closed.", line)
        yield from flow.take()
    if held or parser.rawdata.startswith("<") or (parser.cdata_elem and parser.rawdata.strip()):
        raise source.error("a comment, script or CDATA section is not closed.", parser.getpos()[0])
    parser.close()
    flow.close()
    yield from flow.take()


def _inner(text: str, account: Account, line: int) -> str:
    """Line by line, because a document is long and the escaped tags that WikiExtractor leaves are few."""
    return "\n".join(plain(each, account, number) for number, each in enumerate(text.split("\n"), line))
