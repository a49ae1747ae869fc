"""Concepts as plain objects, and the rules by which links form them. Nothing here knows the database.

One shared word never joins two sets of words, since it may be shared in two senses: 土豆 is in "potato" and
in "peanut". It takes two.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

STATUSES = ["accepted", "listed", "proposed"]  # the strongest first


@dataclass(frozen=True)
class Member:
    region: str
    word: str
    spelling: str
    sources: list[str]
    status: str = "listed"
    confidence: float = 1.0
    turn: int = 0


@dataclass
class Concept:
    concept_id: str
    head: str | None = None
    gloss: str | None = None
    members: dict[tuple[str, str], Member] = field(default_factory=dict)

    @property
    def words(self) -> set[str]:
        return {word for _, word in self.members}

    @property
    def is_proposed(self) -> bool:
        return all(member.status == "proposed" for member in self.members.values())


class Concepts:
    """A set of concepts that can be found by their words."""

    def __init__(self) -> None:
        self.by_id: dict[str, Concept] = {}
        self._by_word: dict[str, dict[str, Concept]] = defaultdict(dict)

    def holding(self, word: str) -> list[Concept]:
        return list(self._by_word[word].values())

    def sharing(self, words: Iterable[str]) -> list[Concept]:
        """Those that hold two of the words or more, the best fit first."""
        counts = Counter(concept_id for word in sorted(set(words)) for concept_id in self._by_word[word])
        return [self.by_id[concept_id] for concept_id, count in counts.most_common() if count > 1]

    def open(self, concept_id: str, head: str | None = None, gloss: str | None = None) -> Concept:
        return self.by_id.setdefault(concept_id, Concept(concept_id, head, gloss))

    def add(self, concept: Concept, member: Member) -> None:
        """The strongest voice gives the status, and every voice is named."""
        if known := concept.members.get((member.region, member.word)):
            first, second = sorted((known, member), key=lambda one: STATUSES.index(one.status))
            sources = list(dict.fromkeys(first.sources + second.sources))
            member = replace(first, sources=sources, turn=max(first.turn, second.turn))
        concept.members[member.region, member.word] = member
        self._by_word[member.word][concept.concept_id] = concept

    def part(self, word: str, other: str) -> None:
        """Take the one with less support out of every concept that holds both; in a tie, `word`."""
        for concept in self.sharing([word, other]):
            leaving = min((word, other), key=lambda one: _support(concept, one))
            concept.members = {
                key: member for key, member in concept.members.items() if member.word != leaving
            }
            del self._by_word[leaving][concept.concept_id]


def _support(concept: Concept, word: str) -> tuple[int, bool, int]:
    """Its best status, whether it is some region's first word, and how many voices and regions it has."""
    firsts = {member.region: member.word for member in reversed(concept.members.values())}
    own = [member for member in concept.members.values() if member.word == word]
    status = -min(STATUSES.index(member.status) for member in own)
    return status, word in firsts.values(), sum(len(member.sources) for member in own)
