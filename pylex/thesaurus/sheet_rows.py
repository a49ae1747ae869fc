"""One row of a review sheet: the cells that pylex writes, and the edits in those that people fill in."""

import re
import zlib
from dataclasses import replace

from pylex.database.connection import Row
from pylex.errors import PylexError
from pylex.text import codes
from pylex.thesaurus.checks import Checker
from pylex.thesaurus.edits import CONTENTS, Edit

KEYS = ["region", "word"]
_EVIDENCE = [
    *("candidate_1", "candidate_2", "candidate_3"),
    *(f"group_{number}" for number in range(1, 6)),
    *("status", "frequency", "neighbours", "equivalents", "example_1", "example_2"),
]
_WORK = ["decision", "same_as", "not_same_as", *CONTENTS]
COLUMNS = [*KEYS, _WORK[0], *_EVIDENCE, *_WORK[1:], "judge", "id"]
_ID = re.compile("w((?:[0-9A-F]{2})+)(-[0-9A-F]{8})?", re.IGNORECASE)
_CHOICES = {"1": 1, "2": 2, "3": 3} | dict.fromkeys(["y", "yes", "ok", "accept", "true", "是", "对", "對"], 1)
_REJECTIONS = {"0", "n", "no", "x", "reject", "false", "否"}


def written(row: Row) -> list[str]:
    """The cells for a row of `review/sheet`. The id is the word in ASCII and the evidence's checksum."""
    cells = {name: str(row.get(name) or "").strip() for name in COLUMNS}
    cells["id"] = f"w{cells['word'].encode().hex().upper()}{_checksum(cells)}"
    return list(cells.values())


def is_as_written(record: dict[str, str]) -> bool:
    """Whether nobody has typed among the evidence, or added a word and left it undecided."""
    if found := _ID.fullmatch(record.get("id", "")):
        return found[2] in (None, _checksum(record))
    return any(map(record.get, _WORK)) and not any(record.get(name) for name in _EVIDENCE)


def edits(record: dict[str, str], checker: Checker, sheet: str) -> list[Edit]:
    """A cell in a column that pylex does not know is kept too, as a remark."""
    remarks = {name: text for name, text in record.items() if text and name not in COLUMNS}
    if not (remarks or any(map(record.get, _WORK))):
        return []
    word, region = _word(record), record["region"]
    found = [checker.text("remark", word, region, text, column) for column, text in remarks.items()]
    if record.get("decision", "").lower() in _REJECTIONS:
        found.append(checker.reject(word, region))
    elif record.get("decision"):
        found += checker.accept(word, region, _codes(record))
    found += [checker.text(kind, word, region, record[kind]) for kind in CONTENTS if record.get(kind)]
    own = f"{region}:{word}"
    if same := _others(record, "same_as"):
        found += checker.pairs("link", [own, *same])
    found += [
        pair for other in _others(record, "not_same_as") for pair in checker.pairs("unlink", [own, other])
    ]
    return [replace(edit, judge=record.get("judge") or edit.judge, sheet=sheet) for edit in found]


def _others(record: dict[str, str], column: str) -> list[str]:
    """Words such as `CN:出租车`; `yes` stands for the suggested `equivalents`."""
    text = record.get(column, "")
    if _CHOICES.get(text.lower()) == 1 and not (text := record.get("equivalents", "")):
        raise PylexError(f"the row suggests no equivalents. Under {column}, put words such as CN:出租车.")
    if set(text) & set("?\ufffd"):
        raise PylexError(f'{column} was garbled in saving. Save the sheet as "CSV UTF-8".')
    return codes.split(re.sub(r"\s*[:：]\s*", ":", text))


def _checksum(cells: dict[str, str]) -> str:
    return f"-{zlib.crc32(repr([cells.get(name, '') for name in _EVIDENCE]).encode()):08X}"


def _word(record: dict[str, str]) -> str:
    """A sheet saved in a legacy encoding has ? for the characters that it lacks. The id still has them."""
    if set(record["word"]) & set("?\ufffd"):
        if not (found := _ID.fullmatch(record.get("id", ""))):
            raise PylexError('the word was garbled in saving. Save the sheet as "CSV UTF-8".')
        return bytes.fromhex(found[1]).decode(errors="replace")
    return record["word"]


def _codes(record: dict[str, str]) -> list[str]:
    text = record["decision"]
    # A candidate's cell may be pasted whole, with its name and probability.
    typed = text.split()[:1] if re.search(r"\(\d+%\)$", text) else codes.split(text)
    if not typed:
        raise PylexError(f"{text!r} is no decision. Give 1, 2, 3, g1 to g5, a code, or no.")
    return [_chosen(record, item) for item in typed]


def _chosen(record: dict[str, str], item: str) -> str:
    """The code that `1` or `g1` stands for."""
    if item.lower() in _CHOICES:
        column = f"candidate_{_CHOICES[item.lower()]}"
    elif found := re.fullmatch("g([1-5])", item.lower()):
        column = f"group_{found[1]}"
    else:
        return item
    if not record.get(column):
        raise PylexError(f"the row has no candidate {item}.")
    return record[column].split()[0]
