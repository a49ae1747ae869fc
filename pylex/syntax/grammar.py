"""Attachment: which chunks on either side of a verb are its arguments.

Both functions read a short string of chunk letters (see `letters`), in which K is a noun phrase with 的
inside and P, O, B and I are whole phrases. Few such strings are distinct, so the answers are cached.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pylex.syntax.letters import VERBS

# The argument heads that a use keeps.
HEADS = ["subject", "object", "indirect_object", "ba_object", "agent", "preposition", "oblique", "complement"]

_VERB = f"[{VERBS}]"
_ADVERBIALS = "[DnTAOPBIX]*"
# A relative clause and its head, with the determiners before it: 一本 [他 写 的] 书.
_RELATIVE = rf"[GM]*[NKR]?[DnTOPBIX]*{_VERB}[qrz]*(?:[NKROP]?E[NK]|(?<=[GM].)K)"
_NOUN = re.compile(rf"{_RELATIVE}|[GM]+[DnTOPBI]*{_VERB}z?K|[GMTA]*[OP]E[NK]|[GMUTA]*[NKR]+(?:E[NK]?)?|G")
# An object with a long modifier, where no complement can stand: 采用 了 [与 它 相同 的 设计].
_LONG_NOUN = re.compile(rf".+E[NK]|[MUTAOP][^{VERBS}]*[NK]$|P.*K")
_PREDICATE = re.compile(rf"{_ADVERBIALS}{_VERB}")
_CLAUSE = re.compile(rf".*?[NKRG].*?(?:{_VERB}(?![qrz]*[NKR]?E)|A$)")
_HEARER = re.compile("[GM]*[NKR]")
PREVERBAL = "DnTAOPBIUXc"  # what may stand between a subject and its verb
_LEFT = re.compile(rf"(?P<before>.??)(?P<subject>[NKR]?)(?P<adverbials>[{PREVERBAL}]*)$")
_BOUND = re.compile(r".z?(?:[nd]?(?P<bound>[qr])q?|(?P<extent>d))?z?")
# Where a slot ends, given that it is there, and the argument head that it fills.
_SLOTS = {
    "NP": (re.compile(rf"(?:{_NOUN.pattern})(?<!E)|{_LONG_NOUN.pattern}|.*?[NKRMUA{VERBS}]"), "object"),
    "VP": (re.compile(f".*?{_VERB}"), "complement"),
    "S": (re.compile(f".*?[NKRG].*?[A{VERBS}]|.*?{_VERB}|$"), "complement"),
    "PP": (re.compile("[OP]"), "oblique"),
    "MP": (re.compile(".*?[MU]"), "complement"),
    "TP": (re.compile(".*?T"), "complement"),
    "JP": (re.compile(".*?A"), "complement"),
}


@dataclass
class Side:
    """Slots in their order, and for each argument head its chunk's distance from the verb."""

    slots: list[str] = field(default_factory=list)
    heads: dict[str, int] = field(default_factory=dict)
    has_object_in_modifier: bool = False  # 吃 [苹果 的 人]: the object is the K chunk's first part

    def add(self, slot: str, head: str | None = None, distance: int = 0) -> None:
        self.slots.append(slot)
        if head:
            self.heads.setdefault(head, distance)

    def frozen(self, signal: str = "") -> "Arguments":
        return Arguments(" ".join(self.slots), tuple(self.heads.items()), self.has_object_in_modifier, signal)


class Arguments(NamedTuple):
    slots: str
    heads: tuple[tuple[str, int], ...]
    has_object_in_modifier: bool
    signal: str

    @property
    def ending(self) -> str:
        """The slots after a verb, less the complement that is bound to it."""
        return self.slots.removeprefix("QP").removeprefix("BP").strip()


@lru_cache(maxsize=1 << 17)
def before(chunks: str) -> Arguments:
    """The arguments before a verb, and what they tell the other side.

    That is `s` for an overt subject, `p` for 把 or 被, `e` for a verb inside a phrase, or `-`.
    """
    match = _LEFT.search(chunks)
    assert match
    side = Side()
    for at in range(match.start("adverbials"), len(chunks)):
        slot, head = {"B": ("BAP", "ba_object"), "I": ("BIP", "agent"), "P": ("PP", "oblique")}.get(
            chunks[at], ("", "")
        )
        if slot and slot not in side.slots:
            side.add(slot, head, at - len(chunks))
    # In a serial construction the noun before this verb is the last verb's object; after a pivot it is both.
    if match["subject"] and match["before"] not in ("V", "H", "Y", "q", "r", "z"):
        side.heads["subject"] = match.start("subject") - len(chunks)
    if {"BAP", "BIP"} & set(side.slots):
        return side.frozen("p")
    if match["subject"]:
        return side.frozen("s" if "subject" in side.heads else "-")
    return side.frozen("e" if match["before"] in ("G", "M", "V") else "-")


@lru_cache(maxsize=1 << 18)
def after(pattern: str) -> Arguments:
    """The arguments after a verb. `pattern` is the signal from `before`, the verb's letter and the chunks."""
    signal, verb, chunks = pattern[0], pattern[1], pattern[1:].rstrip(".,")
    side = Side()
    at = _complements(chunks, side)
    rest = chunks[at:]
    if "JP" in side.slots:
        return side.frozen()
    if rest.startswith("E"):
        if signal == "s" and rest[1:2] in ("N", "K"):  # 他 写 的 书: the head fills the object's gap
            side.add("NP", "object", at + 1)
    elif verb == "J" and (hearer := _HEARER.match(rest)) and _is_told(rest[hearer.end() :], pattern):
        side.add("NP", "indirect_object", at + hearer.end() - 1)
        side.add("S")
    elif verb in "SJ" and not rest and pattern.endswith(","):
        side.add("S")
    elif verb == "S" and (clause := _CLAUSE.match(rest)) and not _PREDICATE.match(rest):
        side.add("S", "complement", at + clause.end() - 1)
    elif noun := _NOUN.match(rest):
        _objects(verb, chunks, at, at + noun.end(), side)
        is_followed = bool(_PREDICATE.match(rest, noun.end()))
        side.has_object_in_modifier = noun[0] == "K" and (signal == "e" or (signal == "-" and is_followed))
    elif verb in "VYH" and (rest[:1] != "O" or at > 1) and (noun := _LONG_NOUN.match(rest)):
        side.add("NP", "object", at + noun.end() - 1)
    elif (predicate := _PREDICATE.match(rest)) and _may_govern(signal, chunks[:at], rest):
        side.add("VP", "complement", at + predicate.end() - 1)
    elif rest[:1] == "O":
        side.add("PP", "oblique", at)
    elif rest[:1] in ("M", "U"):
        side.add("MP", "complement", at)
    elif rest[:1] == "T":
        side.add("TP", "complement", at)
    elif re.match(r"n?A(?!E)", rest):
        side.add("JP", "complement", at + rest.index("A"))
    return side.frozen()


@lru_cache(maxsize=1 << 16)
def reread(pattern: str, ending: str) -> Arguments:
    """As `after`, but with this ending if the chunks allow it."""
    chunks, side = pattern[1:].rstrip(".,"), Side()
    at = _complements(chunks, side)
    is_final = at == len(chunks) and not pattern.endswith(",")
    is_listed = chunks[0] not in "VY"
    # The word lists know better than the parser which verbs govern a verb, a pivot or two objects.
    drafted = after(pattern).ending
    is_governed = drafted in ("NP NP", "NP S") or (is_listed and not ending and drafted in ("VP", "NP VP"))
    is_unlisted = ending in ("NP NP", "NP S") or (ending == "NP VP" and not is_listed)
    is_plain = (
        "JP" in side.slots or chunks[0] == "X" or chunks[at:] in ("U", "T") or chunks.startswith("E", at)
    )
    if is_governed or is_unlisted or is_plain or (ending and is_final):
        return after(pattern)
    for slot in ending.split():
        extent, head = _SLOTS[slot]
        if not (match := extent.match(chunks, at)):
            return after(pattern)
        at = match.end()
        side.add(slot, head if match[0] else None, at - 1)
    return side.frozen()


def _is_told(rest: str, pattern: str) -> bool:
    """Whether a clause follows the hearer: 告诉 记者 ，… or 告诉 我 他 走 了."""
    return bool(_CLAUSE.match(rest) and not _PREDICATE.match(rest)) if rest else pattern.endswith(",")


def _may_govern(signal: str, verb: str, rest: str) -> bool:
    """Whether a following verb is this one's complement, and not the next of a series."""
    return verb[0] in "SWZXHJ" or (len(verb) == 1 and signal != "p" and rest[0] not in "OPDT")


def _complements(chunks: str, side: Side) -> int:
    """Take what is bound to the verb, and return where the rest begins."""
    match = _BOUND.match(chunks)
    assert match
    if match["extent"]:
        side.add("JP", "complement" if chunks[match.end() : match.end() + 1] == "A" else None, match.end())
    elif match["bound"]:
        side.add("QP" if match["bound"] == "q" else "BP", "complement", match.start("bound"))
    return match.end()


def _objects(verb: str, chunks: str, start: int, end: int, side: Side) -> None:
    noun, rest = chunks[start:end], chunks[end:]
    last = start + len(noun.rstrip("E")) - 1
    predicate = _PREDICATE.match(rest)
    if verb in "YJ" and re.fullmatch("[NR][NK]", noun) and not predicate:
        side.add("NP", "indirect_object", start)
    side.add("NP", "object", last)
    if predicate:
        if verb in "WZJ" or (verb == "Y" and len(noun) == 1):
            side.add("VP", "complement", end + predicate.end() - 1)
    elif verb in "WZ" and rest in ("A", "nA"):
        side.add("JP", "complement", end + rest.index("A"))
    elif rest == "O":
        side.add("PP", "oblique", end)
    elif rest == "U":
        side.add("MP", "complement", end)
