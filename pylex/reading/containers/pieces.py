"""What the readers of containers share."""

import re

from pylex.reading.containers.signs import TAG
from pylex.reading.raw import URL
from pylex.reading.text import Source, blocks
from pylex.text.script import HAN

MAX_WHOLE = 20_000_000  # characters of a file that its library cannot read as a stream

_URL = re.compile(URL)
_STRAY = re.compile(f"(?!{TAG.pattern})<(?!!--|!\\[CDATA\\[|![A-Za-z]|\\?[a-z])")
_SPACED = re.compile(f"[{HAN}][!-~]*[ \u3000]+[{HAN}]")
_ID = re.compile(r"""\b(?:id|docid|docno|name|title|url)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)


def head(source: Source) -> str:
    return next(blocks(source, 50_000), (1, ""))[1][:50_000]


def whole(source: Source) -> str:
    parts, size = [], 0
    for _, block in blocks(source):
        parts.append(block)
        if (size := size + len(block)) > MAX_WHOLE:
            raise source.error(f"is longer than {MAX_WHOLE:,} characters, the limit of its format. Split it.")
    return "".join(parts)


def without_urls(text: str) -> str:
    return (_URL.sub(" ", text) if "://" in text or "www." in text else text).strip()


def escape_strays(markup: str) -> str:
    """A parser would take the rest of `a<b 就…` for a tag."""
    return _STRAY.sub("&lt;", markup)


def unwrapped(text: str) -> str:
    """A paragraph on one line. A line break is a space only between Latin words or in segmented text."""
    lines = [part for line in text.split("\n") if (part := line.strip())]
    if len(lines) > 1 and len(_SPACED.findall(text)) > len(text) / 16:
        return " ".join(lines)
    return re.sub(r"(?<=[!-~])\n(?=[!-~])", " ", "\n".join(lines)).replace("\n", "")


def identifier(attributes: str) -> str | None:
    """What names a document, from the attributes of its tag as they are written."""
    found = re.search(r"\bid\s*=", attributes, re.I)
    match = _ID.search(attributes, found.start() if found else 0)
    return match[match.lastindex or 0] if match else None
