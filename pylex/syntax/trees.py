"""Frames read from dependency trees: Universal Dependencies 1 and 2, spaCy's, and what `schemes` redraws."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pylex.syntax.cascade import frame
from pylex.syntax.schemes import as_universal
from pylex.text.closed_classes import closed_class

_SUBJECTS = {"nsubj", "nsubj:pass", "nsubjpass", "csubj", "top", "nsubj:xsubj"}
_OBJECTS = {"obj", "dobj", "iobj", "attr"}
_OBLIQUES = {"obl", "nmod", "nmod:prep", "obl:tmod", "nmod:tmod", "nmod:range", "obl:patient", "obl:agent"}
_BOUND = {"compound:dir", "compound:vv", "compound", "advmod:rcomp", "mark"}
# A word that the tags call a verb does not head a clause in these relations.
_NOT_PREDICATES = {"aux", "auxpass", "cop", "mark", "case", "compound", "cc", "neg", "flat", "fixed"}


@dataclass(frozen=True)
class Tree:
    words: list[str]
    tags: list[str]
    heads: list[int]  # from 0; -1 for the root
    relations: list[str]

    @classmethod
    def of(cls, words: list[str], tags: list[str], heads: list[int], labels: list[str]) -> "Tree":
        """A tree with the labels of any scheme that pylex knows."""
        return cls(words, tags, *as_universal(tags, heads, labels))

    def uses(self) -> Iterator[tuple[int, str, dict[str, int]]]:
        """Each verb's token, its frame, and the tokens that head its arguments."""
        for verb, (tag, relation) in enumerate(zip(self.tags, self.relations, strict=True)):
            if tag == "verb" and relation.split(":")[0] not in _NOT_PREDICATES and relation != "advmod:rcomp":
                heads: dict[str, int] = {}
                before, after = self._before(verb, heads), self._after(verb, heads)
                if not after and (partner := self._partner(verb)):
                    after = self._after(partner, heads)
                if not after and relation == "xcomp" and self._is_control(verb):
                    after, heads["complement"] = ["VP"], self.heads[verb]
                if not after and self._has_object_gap(verb, before, heads):
                    after, heads["object"] = ["NP"], self.heads[verb]
                yield verb, frame(before, after), heads

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        children = defaultdict(list)
        for token, head in enumerate(self.heads):
            children[head].append(token)
        return children

    def _child(self, token: int, relations: set[str]) -> int | None:
        return next((child for child in self._children[token] if self.relations[child] in relations), None)

    def _preposition(self, noun: int) -> int | None:
        case = self._child(noun, {"case"})
        return case if case is not None and case < noun else None

    def _before(self, verb: int, heads: dict[str, int]) -> list[str]:
        slots: list[str] = []
        for child in (child for child in self._children[verb] if child < verb):
            relation, case = self.relations[child], self._preposition(child)
            marker = self.words[child if case is None else case]
            if relation in _SUBJECTS:
                heads["ba_object" if "BAP" in slots else "agent" if "BIP" in slots else "subject"] = child
            elif relation in ("aux:pass", "auxpass", "obl:agent") or marker == "被":
                slots.append("BIP")
                heads |= {"agent": child} if relation in _OBLIQUES else {}
            elif relation in ("aux:ba", "aux:caus", "obl:patient") or (
                case is not None and marker in closed_class("ba")
            ):
                slots.append("BAP")
                heads |= {"ba_object": child} if relation in _OBLIQUES else {}
            elif "BAP" in slots and relation in (*_OBJECTS, "dep"):
                heads["ba_object"] = child
            elif case is not None and relation in _OBLIQUES and marker in closed_class("participant"):
                slots.append("PP")
                heads |= {"preposition": case, "oblique": child}
            elif (noun := self._coverb_object(child)) is not None:
                slots.append("PP")
                heads |= {"preposition": child, "oblique": noun}
        governor = self.heads[verb]
        if 0 <= governor < verb and self.words[governor] == "由" and self.relations[verb].endswith("comp"):
            slots.insert(0, "PP")  # GSD makes 由 the main verb of 由 台北 主办
        return list(dict.fromkeys(slots))

    def _coverb_object(self, token: int) -> int | None:
        """The noun of a preposition that the treebank calls a verb, as in 用 刀 切."""
        is_coverb = self.words[token] in ("由", "以", "用") and self.relations[token] in ("acl", "advcl")
        return self._child(token, _OBJECTS) if is_coverb else None

    def _after(self, verb: int, heads: dict[str, int]) -> list[str]:
        slots: list[str] = []
        goal = None  # GSD hangs the 于 of 位于 on the verb, and its noun as an object
        for child in (child for child in self._children[verb] if child > verb):
            relation, word = self.relations[child], self.words[child]
            case = self._preposition(child) if goal is None else goal
            slot, head = None, "complement"
            if relation in _BOUND and child == verb + 1 and word in closed_class("goal"):
                goal = child
            elif relation in _BOUND:
                slot = self._bound(verb, child)
            elif relation == "compound:ext" or (word == "得" and child == verb + 1):
                return [*slots, "JP"]
            elif relation in _OBJECTS | _OBLIQUES and case is not None:
                slot, head, heads["preposition"], goal = "PP", "oblique", case, None
            elif relation in _OBJECTS | _OBLIQUES or (
                relation == "advmod" and word in closed_class("measure")
            ):
                slot = self._nominal(child)
                head = "complement" if slot != "NP" else "indirect_object" if relation == "iobj" else "object"
            elif relation in ("ccomp", "xcomp"):
                slot = self._clausal(verb, child, slots, heads)
            if slot and (slot not in slots or slots[-1:] == [slot] == ["NP"]) and slots.count(slot) < 2:
                slots.append(slot)
                heads.setdefault(head, child)
        return slots

    def _bound(self, verb: int, child: int) -> str | None:
        relation, word = self.relations[child], self.words[child]
        if relation == "mark" and (child > verb + 1 or self.tags[child] == "preposition"):
            return None
        if relation == "compound:dir" or word in closed_class("direction"):
            return "QP"
        return "BP" if relation in ("compound:vv", "advmod:rcomp") or word in closed_class("result") else None

    def _nominal(self, noun: int) -> str:
        is_counted = self._child(noun, {"nummod"}) is not None
        if self.tags[noun] in ("number", "classifier") or (
            self.words[noun] in closed_class("measure") and is_counted
        ):
            return "MP"
        return "TP" if self.tags[noun] == "time" or self.relations[noun].endswith("tmod") else "NP"

    def _clausal(self, verb: int, predicate: int, slots: list[str], heads: dict[str, int]) -> str | None:
        subject = self._child(predicate, _SUBJECTS)
        commas = [at for at in range(verb, predicate) if self.words[at] in ("，", ",", "：", ":")]
        if self.words[verb] in closed_class("telling_verb") and slots == ["NP"]:
            hearer = heads.get("object", heads.get("indirect_object", verb))
            if subject is not None or commas[:1] == [hearer + 1]:
                heads["indirect_object"] = heads.pop("object", hearer)
                return "S"
        if commas and commas[0] <= verb + 2 and not slots:
            return "S"
        if subject is not None and subject > verb and (not commas or subject < commas[0]) and not slots:
            if self.words[verb] in closed_class("clause_verb") - closed_class("pivot_verb"):
                return "S"
            slots.append("NP")  # treebanks differ on whether a pivot is an object or a subject
            heads["object"] = subject
            if self.words[verb] not in closed_class("pivot_verb"):
                return None  # a serial construction: the second verb is no argument of the first
        if commas:
            return None  # GSD uses these relations for the next clause of a chain as well
        return "JP" if self.tags[predicate] == "adjective" else "VP"

    def _is_control(self, verb: int) -> bool:
        """spaCy hangs the 开始 of 开始 工作 on the verb that it governs."""
        return self.heads[verb] > verb and self.tags[self.heads[verb]] == "verb"

    def _partner(self, verb: int) -> int | None:
        """The verb whose object this one shares, as in 研究 和 开发 新药."""
        is_pair = self.tags[verb + 2 : verb + 3] == ["verb"] and self.words[verb + 1] in closed_class(
            "coordinator"
        )
        return verb + 2 if is_pair else None

    def _has_object_gap(self, verb: int, before: list[str], heads: dict[str, int]) -> bool:
        is_relative = self.relations[verb].startswith("acl") and self.heads[verb] > verb
        is_linked = is_relative and self.words[verb + 1] in closed_class("linker")
        return is_linked and "subject" in heads and not {"BAP", "BIP"} & set(before)
