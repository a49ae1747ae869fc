"""Markdown, in a file or a field."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from pylex.reading.account import Account
from pylex.reading.containers import html
from pylex.reading.containers.pieces import whole
from pylex.reading.passages import Passage
from pylex.reading.text import Source

# Chinese paragraphs are often indented, which does not make them code.
_PARSER = MarkdownIt("js-default", {"html": True}).disable("code")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n(?=[\w-]+ *[:=]).*?\n\1$", re.DOTALL | re.MULTILINE)
# CommonMark leaves **「this」**as it is, for want of a space after it. Footnotes and tasks are extensions.
_LEFT_OVER = re.compile(r"(\*\*|~~)([^*~\n]{1,300})\1|\[\^[\w-]{1,30}\]:?|^\[[ xX]\] ")


def passages(source: Source, account: Account) -> Iterator[Passage]:
    return _read(whole(source), account, None)


def field_text(markup: str, account: Account, line: int) -> str:
    return "\n".join(passage.text for passage in _read(markup, account, line))


def _read(markup: str, account: Account, field_line: int | None) -> Iterator[Passage]:
    if front := _FRONT_MATTER.match(markup):
        account.leave_out("front matter", front[0], field_line or 1)
        markup = "\n" * front[0].count("\n") + markup[front.end() :]
    unread = dict(enumerate(markup.split("\n")))
    references: dict[str, object] = {}
    first = last = 0
    for token in _PARSER.parse(markup, references):
        first, last = token.map or (first, last)
        line = field_line or first + 1
        if token.type == "fence":
            account.leave_out("code", token.content, line)
        elif token.type in ("inline", "html_block"):
            text = token.content
            if token.children:
                text = _PARSER.renderer.render(token.children, _PARSER.options, references)
            for each in html.field_text(text, account, line, is_wrapped=not field_line).split("\n"):
                if each := _LEFT_OVER.sub(r"\2", each).strip():
                    yield Passage(line, each)
        else:
            continue
        for number in range(first, last):
            unread.pop(number, None)
    for number, text in unread.items():
        account.leave_out("link definitions and footnotes", text, field_line or number + 1)
