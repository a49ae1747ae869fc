"""A parser's events to passages: which elements are text, and where paragraphs and documents end."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pylex.reading.account import Account
from pylex.reading.containers.pieces import unwrapped, without_urls
from pylex.reading.passages import Passage
from pylex.text.script import HAN_RUN


def names(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


@dataclass(frozen=True)
class Vocabulary:
    """What the elements of a markup language are, by their names in lower case."""

    skipped: Mapping[str, str]  # with the reason
    paragraphs: frozenset[str]  # a line break inside is only wrapping
    breaks: frozenset[str]  # end a line
    verbatim: frozenset[str] = frozenset()  # keep their line breaks
    documents: frozenset[str] = frozenset()
    tokens: frozenset[str] = frozenset()
    ids: frozenset[str] = frozenset()  # hold their document's id
    # Where this is given, any other element is a field of a record, unless it stands in running text.
    inline: frozenset[str] | None = None


@dataclass
class _Element:
    name: str
    is_paragraph: bool = False  # or inside one
    skipped: str | None = None  # the reason, which children inherit
    record: str | None = None
    is_document: bool = False
    has_text: bool = False
    last_child: str | None = None
    tag: str | None = None  # a token's part of speech


class Flow:
    """A target for lxml's parsers. Whoever feeds the parser keeps `fed_line` and calls `take`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        account: Account,
        inner: Callable[[str, Account, int], str] | None = None,
    ) -> None:
        """`inner` takes out the markup that a field holds as text, as in a news feed."""
        self.vocabulary, self.account, self.inner = vocabulary, account, inner
        self.fed_line = 1
        self.open = [_Element("")]
        self._line = self._first_line = 1
        self._document, self._is_new_document = 0, False
        self._text: list[str] = []
        self._skipped: list[str] = []
        self._tokens: list[tuple[str, str | None]] = []
        self._token_start: int | None = None
        self._record: str | None = None
        self._is_paragraph = False
        self._found: list[Passage] = []

    def take(self) -> list[Passage]:
        found, self._found = self._found, []
        return found

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        words, parent, name = self.vocabulary, self.open[-1], local(tag)
        given = {local(key): value for key, value in attributes.items()} if attributes else {}
        self._line = self.fed_line
        is_paragraph = (parent.is_paragraph or name in words.paragraphs) and name not in words.verbatim
        element = _Element(name, is_paragraph, parent.skipped)
        element.skipped = element.skipped or self._reason_to_skip(name, parent, given)
        if not element.skipped:
            is_field = self._is_field(name, parent)
            is_record = is_field and len(self.open) == 2 and ("id" in given or parent.last_child == name)
            element.is_document = is_record or (name in words.documents and not parent.is_paragraph)
            if element.is_document or is_field or name in words.paragraphs or name in words.breaks:
                self._flush()
            if element.is_document:
                self._is_new_document = True
                element.record = next((given[key] for key in _ID_ATTRIBUTES if given.get(key)), None)
                given.pop("title", None)
            if name in words.tokens and self._token_start is None:
                self._token_start = len(self._text)
                element.tag = next((given[key].lstrip("#") for key in _TAG_ATTRIBUTES if given.get(key)), "")
            self.account.leave_out("attributes", " ".join(given.values()), self._line)
        parent.last_child = name
        self.open.append(element)

    def data(self, text: str) -> None:
        element = self.open[-1]
        if element.skipped:
            self._skipped.append(text)
        elif self._text or text.strip():
            if not self._text:
                self._first_line = self._line + text.count("\n", 0, len(text) - len(text.lstrip()))
                self._record = next((each.record for each in reversed(self.open) if each.record), None)
                self._is_paragraph = element.is_paragraph
            self._text.append(text)
            element.has_text = element.has_text or not text.isspace()
        self._line += text.count("\n")

    def end(self, tag: str) -> None:
        words, element = self.vocabulary, self.open.pop()
        self._line = self.fed_line
        if element.skipped:
            if not self.open[-1].skipped:
                self._end_skipped(element, element.skipped)
        elif element.tag is not None:
            word = "".join("".join(self._text[self._token_start :]).split())
            self._tokens += [(word, element.tag)] if word else []
            self._token_start = None
        elif element.is_document or element.name in words.paragraphs or element.name in words.breaks:
            self._flush()

    def comment(self, text: str) -> None:
        self.account.leave_out("comments", text, self._line)
        self._line = self.fed_line

    def close(self) -> None:
        while len(self.open) > 1:
            self.end(self.open[-1].name)
        self._flush()

    def _reason_to_skip(self, name: str, parent: _Element, attributes: Mapping[str, str]) -> str | None:
        if "hidden" in attributes or re.search(r"display\s*:\s*none", attributes.get("style", "")):
            return "hidden text"
        if parent.name == "choice" and name in ("sic", "orig", "abbr"):
            return "notes and variant readings"
        reason = self.vocabulary.skipped.get(name)
        # In running text, <date> and <author> mark words of the sentence.
        return None if reason == METADATA and (parent.is_paragraph or self._is_in_line(parent)) else reason

    def _is_in_line(self, parent: _Element) -> bool:
        return parent.has_text and bool(self._text) and not self._text[-1][-200:].rstrip(" \t").endswith("\n")

    def _is_field(self, name: str, parent: _Element) -> bool:
        words = self.vocabulary
        if words.inline is None or parent.is_paragraph or parent.has_text:
            return False
        return not any(
            name in known for known in (words.inline, words.tokens, words.paragraphs, words.breaks)
        )

    def _end_skipped(self, element: _Element, reason: str) -> None:
        text, self._skipped = "".join(self._skipped), []
        if element.name in self.vocabulary.ids:
            owner = next((each for each in reversed(self.open) if each.is_document), self.open[-1])
            if element.name != "url" or not owner.record:
                owner.record = text.strip()[:200] or None
        self.account.leave_out(reason, text, self._line - text.lstrip().count("\n"))

    def _flush(self) -> None:
        text, tokens = "".join(self._text).strip(), self._tokens
        self._text, self._tokens = [], []
        if self._token_start:
            self._token_start = 0
        if not text:
            return
        if tokens and "".join(word for word, _ in tokens) == "".join(text.split()):
            words, tags = [word for word, _ in tokens], [tag for _, tag in tokens if tag]
            self._add(self._first_line, "".join(words), words, tags if len(tags) == len(words) else None)
            return
        if self.inner:
            text = self.inner(text, self.account, self._first_line)
        # A field without Chinese is an id, a date or a count.
        if self._is_paragraph or self.vocabulary.inline is None or HAN_RUN.search(text):
            lines = [unwrapped(text)] if self._is_paragraph else text.split("\n")
            for line, each in enumerate(map(without_urls, lines), self._first_line):
                if each:
                    self._add(min(line, self.fed_line), each)

    def _add(
        self, line: int, text: str, tokens: list[str] | None = None, tags: list[str] | None = None
    ) -> None:
        self._document += self._is_new_document
        self._is_new_document = False
        self._found.append(Passage(line, text, self._document, self._record, tokens, tags))


METADATA = "metadata"
_ID_ATTRIBUTES = ("id", "docid", "docno", "n", "name", "title", "url")
_TAG_ATTRIBUTES = ("pos", "tag", "type", "ana")


def local(name: str) -> str:
    """Without its namespace, in lower case."""
    return name.rpartition("}")[2].rpartition(":")[2].lower()
