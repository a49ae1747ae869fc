"""Word files: the paragraphs of the body, with those in tables and text boxes."""

import io
import zipfile
from collections.abc import Iterator

import docx
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml import etree

from pylex.reading.account import Account
from pylex.reading.containers.pieces import without_urls
from pylex.reading.passages import Passage
from pylex.reading.text import Source
from pylex.reading.unpacking import archive, is_zip

MAX_XML = 100_000_000  # bytes, unpacked
MAX_NODES = 4_000_000  # tags and attributes: each takes some 200 bytes in a tree

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_BESIDE_THE_BODY = ("header", "footer", "footnotes", "endnotes", "comments")


def passages(source: Source, account: Account) -> Iterator[Passage]:
    if not is_zip(source):
        raise source.error("is no .docx file: it may be an old .doc, or have a password. Save it as .docx.")
    try:
        document = docx.Document(_without_media(source))
        for link in document.part.rels.values():
            if not link.is_external and link.reltype.rpartition("/")[2] in _BESIDE_THE_BODY:
                for paragraph in parse_xml(link.target_part.blob).iter(qn("w:p")):
                    account.leave_out(
                        "headers, footers, notes and comments",
                        "".join(part.text or "" for part in paragraph.iter(qn("w:t"))),
                    )
    except etree.XMLSyntaxError as error:
        raise source.error(
            f"its XML is damaged, or nested or expanded beyond the limit: {error.msg}."
        ) from error
    except (OpcError, KeyError, ValueError, AttributeError) as error:
        raise source.error("is not a Word file, or is damaged. Save it as .docx.") from error
    body = document.element
    if next(body.iter(etree.Entity), None) is not None:
        raise source.error("uses XML entities, which Word does not write and pylex does not load.")
    for deleted in body.iter(qn("w:delText")):
        account.leave_out("tracked deletions", deleted.text or "")
    # These repeat other text, or give its reading.
    etree.strip_elements(body, _FALLBACK, qn("w:moveFrom"), qn("w:del"), qn("w:rt"))
    for number, paragraph in enumerate(body.iter(qn("w:p")), 1):
        # python-docx's own paragraph text lacks the runs in insertions, fields and content controls.
        runs = [run for run in paragraph.iter(qn("w:r")) if next(run.iterancestors(qn("w:p"))) is paragraph]
        for text in map(without_urls, "".join(run.text for run in runs).split("\n")):
            if text:
                yield Passage(number, text)


def _without_media(source: Source) -> io.BytesIO:
    """python-docx loads every part whole, so it gets a copy of measured size, whose pictures are empty."""
    copy, size, nodes = io.BytesIO(), 0, 0
    with archive(source) as packed, zipfile.ZipFile(copy, "w") as target:
        for name in dict.fromkeys(packed.namelist()):
            with packed.open(name) as part, target.open(name, "w") as written:
                while name.endswith((".xml", ".rels")) and (data := part.read(1 << 20)):
                    size, nodes = size + len(data), nodes + sum(map(data.count, (b"<", b"=", b"&")))
                    if size > MAX_XML or nodes > MAX_NODES:
                        limit = f"{MAX_XML // 10**6} MB of XML or {MAX_NODES:,} tags and attributes"
                        raise source.error(f"expands to more than {limit}. Split it, or save it as text.")
                    written.write(data)
    return copy
