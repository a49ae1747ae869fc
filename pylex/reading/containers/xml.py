"""XML and TEI, read as a stream. No DTD or entity outside the file is loaded."""

import re
from collections.abc import Iterator, Mapping
from html.entities import html5

from lxml import etree

from pylex.reading.account import Account
from pylex.reading.containers import CONTAINERS, plain
from pylex.reading.containers.flow import Flow, local
from pylex.reading.containers.pieces import MAX_WHOLE, head
from pylex.reading.containers.vocabularies import RECORDS, TEI
from pylex.reading.passages import Passage
from pylex.reading.text import Source, lines

MAX_DEPTH = 200
_CHUNK = 1 << 16  # bytes


class _XmlFlow(Flow):
    def __init__(self, source: Source, account: Account) -> None:
        super().__init__(RECORDS, account, plain)
        self.source = source
        self._size = 0  # of the text since the last passage

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self.open) > MAX_DEPTH:
            raise self.source.error(f"elements are nested more than {MAX_DEPTH} deep.", self.fed_line)
        if len(self.open) == 1 and local(tag) == "mediawiki":
            raise self.source.error("is a MediaWiki dump, full of wiki markup. Add WikiExtractor's output.")
        if len(self.open) == 1 and local(tag) in ("tei", "tei.2", "teicorpus"):
            self.vocabulary, self.inner = TEI, None
            self.account.note("format", "TEI")
        super().start(tag, attributes)

    def data(self, text: str) -> None:
        self._size = len(text) + (self._size if self._text or self._skipped else 0)
        if self._size > MAX_WHOLE:
            raise self.source.error(f"an element is longer than {MAX_WHOLE:,} characters.", self.fed_line)
        super().data(text)


def passages(source: Source, account: Account) -> Iterator[Passage]:
    # Much that is named .xml has no root, or is a vertical file.
    start = head(source)
    for other in CONTAINERS:
        if other.name in ("vertical", "wrapped") and other.recognises(start):
            account.note("format", other.name)
            return other.passages(source, account)
    return _read(source, account)


def _read(source: Source, account: Account) -> Iterator[Passage]:
    flow = _XmlFlow(source, account)
    # libxml2 itself stops entities that expand more than five times beyond the first megabyte.
    parser = etree.XMLParser(
        target=flow, encoding="utf-8", resolve_entities="internal", load_dtd=False, no_network=True
    )
    has_begun = False
    try:
        for flow.fed_line, text in lines(source):
            if has_begun or (text := text.lstrip()):
                has_begun, data = True, (re.sub(r"&(\w+;)", _numbered, text) + "\n").encode()
                for at in range(0, len(data), _CHUNK):
                    parser.feed(data[at : at + _CHUNK])
                    yield from flow.take()
        parser.close()
        problem = next((error.message for error in parser.feed_error_log if "Entity" in error.message), None)
    except etree.XMLSyntaxError as error:
        problem = re.sub(r", line \d+, column \d+$", "", error.msg)
    if problem:
        raise source.error(_explained(problem.strip()), flow.fed_line)
    yield from flow.take()


def _numbered(entity: re.Match[str]) -> str:
    """HTML's entities, such as &nbsp;, are declared in DTDs that are not loaded."""
    if entity[1] in ("lt;", "gt;", "amp;", "quot;", "apos;") or entity[1] not in html5:
        return entity[0]
    return "".join(f"&#{ord(character)};" for character in html5[entity[1]])


def _explained(problem: str) -> str:
    if "amplification" in problem or "loop" in problem or "entity nesting" in problem:
        return "its entities expand beyond the limit."
    if "not defined" in problem and "Entity" in problem:
        return f"{problem}. Entities and DTDs outside the file are not loaded."
    return f"is not well-formed XML: {problem}. To read its tags loosely, use --input-format wrapped."
