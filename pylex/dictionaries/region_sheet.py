"""A dictionary as a sheet: a row for each meaning, and a column for each region."""

import re
from collections.abc import Container

from pylex.dictionaries.contents import Link
from pylex.progress import log
from pylex.reading import sheets
from pylex.reading.text import Source
from pylex.text import codes

_FIELDS = {
    "id": "key",
    "head": "head",
    **dict.fromkeys(["gloss", "english", "en", "meaning", "英文", "英语", "英語", "释义", "釋義"], "gloss"),
}
_NO_WORD = {"-", "–", "—", "?", "？", "n/a"}


def read(source: Source, known_regions: Container[str] = ()) -> list[Link]:
    def region(column: str) -> str | None:
        code = codes.named_region(column) or column.upper()
        is_region = code in known_regions or (re.fullmatch("[A-Z]{2}", code) and code != "NO")
        return code if is_region and column not in _FIELDS else None

    rows = ([sheets.column_name(cell) for cell in cells] for _, cells in sheets.rows(source))
    header = next((names for names in rows if len({*map(region, names)} - {None}) > 1), None)
    if header is None:
        raise source.error("is neither in CC-CEDICT's format nor a sheet with columns such as CN, TW and HK.")
    regions = {column: code for column in header if (code := region(column))}
    links, keys, unread = [], set(), set()
    for line, record in sheets.records(source, *regions):
        fields = {_FIELDS[name]: text for name, text in record.items() if text and name in _FIELDS}
        unread |= {
            name for name, text in record.items() if text and name not in regions and name not in _FIELDS
        }
        if "head" in fields:
            fields["head"] = codes.cased(fields["head"])[:4]
            if not re.fullmatch(r"[A-Z][a-z]\d\d", fields["head"]):
                raise source.error(f"{fields['head']!r} is no head. Give one such as Bo21, or none.", line)
        if fields.get("key") in keys:
            raise source.error(f"the id {fields['key']} is on an earlier line too.", line)
        keys |= {fields.get("key", "")}
        words = [(code, word) for column, code in regions.items() for word in _words(record[column])]
        if any(len(word) > codes.MAX_WORD or not word.isprintable() for _, word in words):
            raise source.error(f"a word has 1 to {codes.MAX_WORD} characters, all of them printable.", line)
        links.append(Link(words, **fields))
    if unread:
        log.warning(
            "%s: these columns name no region, and were not read: %s.", source.name, ", ".join(sorted(unread))
        )
    return links


def _words(cell: str) -> list[str]:
    """A remark in brackets is no word."""
    return [] if cell.lower() in _NO_WORD else codes.split(re.sub(r"[(（][^)）]*[)）]", " ", cell))
