"""Formats that hold text among markup. Each has a module, which is imported only for its files."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module

from pylex.reading.account import Account
from pylex.reading.containers import signs
from pylex.reading.passages import Passage
from pylex.reading.text import Source


@dataclass(frozen=True)
class Container:
    name: str
    module: str
    suffixes: tuple[str, ...]
    recognises: Callable[[str], object]  # true for the first 50,000 characters of such a file
    magic: bytes | None = None  # how a binary format starts

    def passages(self, source: Source, account: Account) -> Iterator[Passage]:
        return import_module(f"{__name__}.{self.module}").passages(source, account)


# The first that recognises a file is the right one.
CONTAINERS = [
    Container("docx", "word", (".docx",), lambda head: False, b"PK\x03\x04"),
    Container("vertical", "vertical", (".vrt", ".vert"), signs.is_vertical),
    Container("wrapped", "wrapped", (".sgml", ".sgm"), signs.is_wrapped),
    Container("html", "html", (".html", ".htm", ".xhtml", ".shtml"), signs.is_html),
    Container("xml", "xml", (".xml", ".tei", ".rss", ".tmx"), signs.is_xml),
    Container("subtitles", "subtitles", (".srt", ".ass", ".ssa", ".vtt"), signs.subtitle_format),
    Container("chat", "chat", (".cha",), signs.is_chat),
    Container("markdown", "markdown", (".md", ".markdown"), signs.is_markdown),
]
# Their passages end where the writer meant. Pages, XML and Word files may hold hard-wrapped text.
NEVER_WRAPPED = ("subtitles", "markdown")


def plain(text: str, account: Account, line: int | None = None) -> str:
    """One field's value without its HTML or Markdown, a paragraph a line."""
    if signs.has_markdown(text):
        from pylex.reading.containers import markdown

        account.note("markup in fields", "Markdown")
        return markdown.field_text(text, account, line or 1)
    if signs.has_html(text):
        from pylex.reading.containers import html

        account.note("markup in fields", "HTML")
        return html.field_text(text, account, line or 1)
    return text
