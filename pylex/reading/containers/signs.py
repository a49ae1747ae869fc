"""Telling a container from the start of a file, and markup in a field, without importing its library."""

import re

from pylex.text.script import HAN

# Tag names are ASCII, so <紅樓夢>, <T恤> and a<b are text.
TAG = re.compile(r"""</?[A-Za-z][A-Za-z0-9:_.-]*(?:\s*/?|\s[^<>=]*+=(?:"[^"<]*"|[^<>])*+)>""")
STRUCTURE = re.compile(r"<(/?)([A-Za-z][\w:.-]*)(\s.*)?/?>", re.ASCII)  # a line that is one tag

_HTML_NAMES = (
    "a|article|b|big|blockquote|body|br|center|code|dd|del|div|dl|dt|em|figure|font|h[1-6]|head|hr|html|i|"
    "iframe|img|li|link|mark|meta|ol|p|pre|ruby|script|section|small|span|strong|style|sub|sup|table|td|"
    "tr|u|ul|video|wbr"
)
_HTML_TAG = re.compile(rf"</?(?:{_HTML_NAMES})(?:\s*/?>|\s[^<>=]*+=[^<>]*+>)|<!--", re.I)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{2,7}|#[xX][0-9a-fA-F]{2,6});")
_MARKDOWN = re.compile(
    r"\*\*[^\s*][^*\n]{0,300}\*\*|\]\((?:https?:|[./#]|[\w/-]+\.[a-z])[^)\n]{0,2000}\)"
    r"|^#{1,6} [^#\n]+$|^```|^\|? ?:?-{3,}:? ?\|",
    re.MULTILINE,
)
_PROLOGUE = re.compile(r"(?:\s|<\?[^>]*>|<!--.*?-->)*+", re.DOTALL)
_TAGGED_TOKEN = re.compile(r"\S{1,12}[\t ][A-Za-z][\w$-]{0,19}", re.ASCII)


def has_html(text: str) -> bool:
    return bool(("<" in text and _HTML_TAG.search(text)) or ("&" in text and _ENTITY.search(text)))


def has_markdown(text: str) -> bool:
    might = "**" in text or "](" in text or "# " in text or "```" in text or "---" in text
    return might and bool(_MARKDOWN.search(text))


def is_markdown(head: str) -> bool:
    """A stray pair of asterisks does not make prose Markdown: a fifth of the lines must have marks."""
    lines = [line for line in head.split("\n") if line.strip()]
    marked = sum(map(has_markdown, lines))
    return marked >= max(2, len(lines) / 5) and not head.lstrip().startswith(("{", '["', "[{", "[\n"))


def is_html(head: str) -> bool:
    start = _start(head)
    return bool(re.match(r"<(!doctype\s+html|html)\b", start, re.I)) or (
        bool(_HTML_TAG.match(start)) and not head.lstrip().startswith("<?xml")
    )


def is_xml(head: str) -> bool:
    start = _start(head)
    return head.lstrip().startswith("<?xml") or start.startswith("<!DOCTYPE") or _opens_element(start)


def is_wrapped(head: str) -> bool:
    """Documents in tags, with no root around them."""
    start = _start(head)
    first = STRUCTURE.match(start[: start.find(">") + 1])
    if not first or first[1] or re.fullmatch(_HTML_NAMES.replace("article|", ""), first[2], re.I):
        return False
    is_repeated = re.search(rf"</{re.escape(first[2])}>\s*<{re.escape(first[2])}[\s>]", start)
    return bool(is_repeated) or (first[2].lower() == "doc" and not head.lstrip().startswith("<?xml"))


def is_vertical(head: str) -> bool:
    """A token a line: between lines that are tags, or with a tag each and empty lines between sentences."""
    lines = [line.strip() for line in head.strip().split("\n")[:500]]
    tokens = [line for line in lines if line and not STRUCTURE.fullmatch(line)]
    words = [line.split("\t")[0] for line in tokens]
    if len(tokens) < 2 or not re.search(f"[{HAN}]", "".join(words)):
        return False
    if lines[0].startswith("<") and any(STRUCTURE.fullmatch(line) and line.count("<") == 1 for line in lines):
        markup = any("></" in line or re.search(r"[^\s<]</\w", line) for line in lines)
        return not markup and len(tokens) > len(lines) / 3 and sum(map(len, words)) < 3 * len(words)
    is_tagged = all(_TAGGED_TOKEN.fullmatch(line) for line in tokens[:-1])
    return is_tagged and sum(len(line.split()[0]) for line in tokens) < 3 * len(tokens) and "" in lines


def subtitle_format(head: str) -> str | None:
    start = head.lstrip()
    if start.startswith("WEBVTT"):
        return "vtt"
    if re.match(r"\[(Script Info|V4\+? Styles|Events)\]", start, re.I):
        return "ass"
    return "srt" if re.match(r"(\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *--> *\d", start) else None


def is_chat(head: str) -> bool:
    return bool(re.match(r"\s*(@(UTF8|Begin|Languages:|Participants:|PID:|Font:)|\*[A-Z0-9]{3}:\t)", head))


def _start(head: str) -> str:
    return _PROLOGUE.sub("", head, count=1)


def _opens_element(start: str) -> bool:
    """Chat logs start with <nick> too, but never close it."""
    tag = TAG.match(start)
    return bool(tag) and ("</" in start or "xmlns" in start[:500])
