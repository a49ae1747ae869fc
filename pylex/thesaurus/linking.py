"""Which concept a person's link joins."""

from dataclasses import replace

from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.progress import log
from pylex.thesaurus import concept_store
from pylex.thesaurus.concepts import Concept, Member
from pylex.thesaurus.edits import Edit

NEW = "new"  # in the place of a concept's id


def with_concepts(db: Database, links: list[list[Edit]], wanted: str | None = None) -> list[Edit]:
    """Each item of `links` is the pairs of one set of words. They are given the id of their concept."""
    words = {word for pairs in links for pair in pairs for word in pair.words}
    known = concept_store.load(db, words, [wanted or ""], is_edited=True)
    parted = {frozenset(pair) for pair in db.column("select (word, other_word) from unlinked_words")}
    heads = {row["word"]: set(row["heads"]) for row in db.rows("concepts/heads", words=sorted(words))}
    next_id = db.value("select coalesce(max(edit_id), 0) + 1 from edit_log")
    found: list[Edit] = []
    if wanted not in (None, NEW, *known.by_id):
        raise PylexError(f"there is no concept {wanted}. `pylex equivalents WORD` shows a word's concepts.")
    for pairs in links:
        given = {
            key for pair in pairs for key in ((pair.region, pair.word), (pair.other_region, pair.other_word))
        }
        own = {word for pair in pairs for word in pair.words}
        near = {one.concept_id: one for word in sorted(own) for one in known.holding(word)}
        # What the model proposes draws no link to itself, so that a person's concept is the same without it.
        near = {concept_id: one for concept_id, one in near.items() if not one.is_proposed}
        allowed = {
            concept_id
            for concept_id, one in near.items()
            if parted.isdisjoint(frozenset((a, b)) for a in own for b in one.words - own)
        }
        same = [one for one in known.sharing(own) if one.concept_id in allowed]
        anchored = [
            one for one in near.values() if one.concept_id in allowed and not given.isdisjoint(one.members)
        ]
        if wanted:
            concept = known.by_id.get(wanted)
        elif same:
            concept = max(same, key=lambda one: (len(own & one.words), len(given & one.members.keys())))
        else:
            concept = _only_sense(anchored, own, pairs[0].codes, heads)
        if concept is None:
            concept = known.open(f"edit-{next_id + len(found)}")
            if anchored and not wanted:
                others = ", ".join(f"{one.concept_id} ({one.gloss or 'no gloss'})" for one in anchored)
                log.warning(
                    "This is a new concept. If it is the same as %s, name that with --concept.", others
                )
        for region, word in given:
            known.add(concept, Member(str(region), str(word), str(word), []))
        found += [replace(pair, concept_id=concept.concept_id) for pair in pairs]
    return found


def _only_sense(
    anchored: list[Concept], own: set[str], codes: list[str], heads: dict[str, set[str]]
) -> Concept | None:
    """One shared word is enough if its head is named, or if the word is known in no other sense."""
    fitting = [one for one in anchored if not codes or one.head in (None, *codes)]
    if len(fitting) != 1:
        return None
    senses = {fitting[0].head, *(head for word in own & fitting[0].words for head in heads.get(word, ()))}
    return fitting[0] if codes or len(senses - {None}) <= 1 else None
