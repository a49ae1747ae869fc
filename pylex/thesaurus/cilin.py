"""Reading a thesaurus in Cilin's format, and storing it."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

import polars as pl
import pyarrow as pa

from pylex.database.connection import Database
from pylex.progress import log
from pylex.reading.text import Source, lines
from pylex.resources import package_file, table
from pylex.text import codes
from pylex.text.script import fold, fold_all

_GROUP = re.compile(r"([A-Z][a-z]\d\d[A-Z]\d\d)\s?([=#@])(.*)", re.IGNORECASE | re.ASCII | re.DOTALL)
_HEADING = re.compile(
    r"([A-Z](?:[a-z](?:[0-9]{2}[A-Z]?)?)?)[\s\u3000]+(\S.*)", re.IGNORECASE | re.ASCII | re.DOTALL
)
_MARKS = str.maketrans("＝＃＠", "=#@")


@dataclass(frozen=True)
class Thesaurus:
    groups: dict[str, list[str]]  # by code, such as Aa01A01=
    headings: dict[str, str]

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps([sorted(self.groups.items()), self.headings]).encode()).hexdigest()


def packaged() -> Thesaurus:
    return read(Source(package_file("WordSimilarity", "data/cilin_ex.txt"), "Cilin", "utf-8"))


def from_file(path: str | Path, encoding: str | None = None) -> Thesaurus:
    return read(Source.of(path, encoding))


def read(source: Source) -> Thesaurus:
    found: list[tuple[int, str, list[str]]] = []
    headings = {}
    for line, text in lines(source):
        text = (
            text.strip().translate(_MARKS) if "＝" in text or "＃" in text or "＠" in text else text.strip()
        )
        if group := _GROUP.fullmatch(text):
            if not (words := group[3].split()):
                raise source.error("the group has no words.", line)
            found.append((line, codes.cased(group[1] + group[2]), words))
        elif heading := _HEADING.fullmatch(text):
            headings[codes.cased(heading[1])] = " ".join(heading[2].split())
        elif text and (found or headings or re.match("[A-Za-z]{1,2}[0-9]", text) or line > 5):
            raise source.error(f"{text[:30]!r} is not a line like 'Aa01A01= 人 士 人物'.", line)
    if not found:
        raise source.error("holds no lines like 'Aa01A01= 人 士 人物'.")
    return Thesaurus(_unique(source, _repaired(source, found)), headings)


def store(db: Database, thesaurus: Thesaurus) -> None:
    groups = pl.DataFrame({"code": list(thesaurus.groups), "words": list(thesaurus.groups.values())})
    db.replace("thesaurus_groups", groups)
    # Names of paragraphs are left out: published ones are only their first words, and some are misfiled.
    as_in_cilin = _packaged_names(thesaurus)
    names = as_in_cilin | {code: name for code, name in thesaurus.headings.items() if len(code) <= 4}
    with db.function(fold_words, ["varchar"], "varchar"):
        db.rebuild("thesaurus/thesaurus_words")
    headings = pl.DataFrame(
        {"code": list(names), "name": list(names.values())}, {"code": pl.String, "name": pl.String}
    )
    db.rebuild("thesaurus/thesaurus_categories", headings=headings, as_in_cilin=list(as_in_cilin))
    db.store_setting("thesaurus", thesaurus.digest)


def fold_words(words: pa.ChunkedArray) -> pa.Array:
    return pa.array(fold_all(words.to_pylist()), pa.string())


def _repaired(source: Source, found: list[tuple[int, str, list[str]]]) -> list[tuple[int, str, list[str]]]:
    """Find by content the three heads that published copies misfile, and move them."""
    heads = {code[:4] for _, code, _ in found}
    for repair in table("cilin_repairs"):
        wrong, right = repair["misfiled_under"], repair["belongs_under"]
        under = [at for at, (_, code, _) in enumerate(found) if code.startswith(wrong)]
        starts = [
            at for at in under if found[at][1][4:7] == "A01" and fold(found[at][2][0]) == repair["first_word"]
        ]
        if starts and right not in heads:
            moved = [at for at in under if at >= starts[0]]
            for at in moved:
                found[at] = (found[at][0], right + found[at][1][4:], found[at][2])
            first, last = found[moved[0]][0], found[moved[-1]][0]
            log.info("Repaired %s: moved lines %d-%d from %s to %s.", source.name, first, last, wrong, right)
    return found


def _unique(source: Source, found: list[tuple[int, str, list[str]]]) -> dict[str, list[str]]:
    seen: dict[str, int] = {}
    for line, code, _ in found:
        if seen.setdefault(code[:7], line) != line:
            raise source.error(f"the code {code[:7]} is already on line {seen[code[:7]]}.", line)
    return {code: words for _, code, words in found}


def _packaged_names(thesaurus: Thesaurus) -> dict[str, str]:
    """Cilin's names for its upper levels, wherever this thesaurus has Cilin's content under the same code."""
    tree = json.loads(package_file("cilin", "data/cilin_tree.json").read_text(encoding="utf-8"))
    members: dict[str, list[str]] = {}
    for code, words in thesaurus.groups.items():
        members.setdefault(code[:4], []).extend(words)
    names: dict[str, str] = {}
    for head, words in members.items():
        kind = tree.get(head[0], {})
        subclass = kind.get("sub", {}).get(head[1], {})
        name = subclass.get("sub", {}).get(head[2:], {}).get("tag", "")
        if set("".join(name.split())) & set(fold("".join(words))):
            names |= {head[0]: kind["tag"], head[:2]: subclass["tag"], head: name}
    return names
