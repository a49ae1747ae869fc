"""Concepts in the lexicon: the dictionaries' and the model's, and people's links played over them."""

import json
from collections import defaultdict
from itertools import groupby
from operator import itemgetter

from pylex.database.connection import Database, Row
from pylex.thesaurus.concepts import Concept, Concepts, Member

SURE = 0.95  # from this probability on, over nine in ten of the pairs that no dictionary has are true


def rebuild(db: Database) -> None:
    """Merge the dictionaries' links. A concept has the id of the first, and those of `core` never merge."""
    found = Concepts()
    for link_id, group in groupby(db.rows("concepts/links"), itemgetter("link_id")):
        rows = list(group)
        source, head, gloss = rows[0]["dictionary"], rows[0]["head"], rows[0]["gloss"]
        same = [] if source == "core" else found.sharing(row["word"] for row in rows)
        concept = same[0] if same else found.open(link_id, head, gloss)
        if rows[0]["is_own"]:
            concept.head, concept.gloss = head or concept.head, gloss or concept.gloss
        for row in rows:
            found.add(concept, Member(row["region"], row["word"], row["spelling"], [source]))
    _store(db, found, is_edited=False)
    propose(db)


def propose(db: Database) -> None:
    """Make a concept of each of the model's surest pairs. None joins another, so errors cannot spread."""
    found = Concepts()
    for row in db.rows("concepts/proposed_links", sure=SURE):
        found.add(found.open(row.pop("concept_id")), Member(**row, sources=["model"], status="proposed"))
    db.value(
        "delete from concept_records where concept_id in "
        "(select concept_id from concept_members where status = 'proposed')"
    )
    db.delete("concept_members", status="proposed")
    _append(db, found, is_edited=False)
    replay(db)


def replay(db: Database) -> None:
    """Work out anew each concept that a link or an unlink in force touches."""
    links = db.rows("concepts/links_in_force")
    parted = db.column("select (word, other_word) from unlinked_words order by turn")
    words = {word for link in links for word in _words(link)} | {word for pair in parted for word in pair}
    found = load(db, words, [link["concept_id"] for link in links], is_edited=False)
    by_concept = defaultdict(list)
    for link in links:
        by_concept[link["concept_id"]].append(link)
    for concept_id, said in by_concept.items():
        # If a new release of a dictionary has lost the id, the words find their concept.
        same = (
            [] if concept_id.startswith("edit-") else found.sharing(w for link in said for w in _words(link))
        )
        concept = found.by_id.get(concept_id) or (same[0] if same else found.open(concept_id))
        for link in said:
            _join(found, concept, link)
    for word, other in parted:
        found.part(word, other)
    for link in links:  # an unlink of a third word does not take back what was said of these two
        if not found.sharing(_words(link)):
            _join(found, found.open(f"edit-{link['edit_id']}-apart"), link)
    for concept in found.by_id.values():  # a person has said it, in another concept
        if concept.is_proposed and len(found.sharing(concept.words)) > 1:
            concept.members = {}
    _store(db, found, is_edited=True)


def load(db: Database, words: set[str], ids: list[str], *, is_edited: bool) -> Concepts:
    """The concepts that have one of these words or ids: as the dictionaries have them, or as edited."""
    found = Concepts()
    for row in db.rows("concepts/members", wanted=json.dumps([*words, *ids]), is_edited=is_edited):
        concept = found.open(row.pop("concept_id"), row.pop("head"), row.pop("gloss"))
        found.add(concept, Member(**row))
    return found


def _words(link: Row) -> tuple[str, str]:
    return link["word"], link["other_word"]


def _join(found: Concepts, concept: Concept, link: Row) -> None:
    concept.head, concept.gloss = next(iter(link["codes"]), concept.head), link["text"] or concept.gloss
    for side in ("", "other_"):
        region, word, spelling = (link[side + name] for name in ("region", "word", "spelling"))
        # A dictionary knows better how the region spells a word that was typed in the other script.
        known = concept.members.get((region, word))
        spelling = known.spelling if known else spelling
        found.add(concept, Member(region, word, spelling, [link["judge"]], "accepted", turn=link["turn"]))


def _store(db: Database, found: Concepts, *, is_edited: bool) -> None:
    for table in ("concept_members", "concept_records"):
        db.delete(table, is_edited=is_edited)
    _append(db, found, is_edited=is_edited)


def _append(db: Database, found: Concepts, *, is_edited: bool) -> None:
    concepts = found.by_id.values()
    members = [
        vars(member) | {"concept_id": concept.concept_id, "place": place}
        for concept in concepts
        for place, member in enumerate(concept.members.values(), 1)
    ]
    records = [{"concept_id": one.concept_id, "head": one.head, "gloss": one.gloss} for one in concepts]
    for table, rows in (("concept_members", members), ("concept_records", records)):
        if rows:
            db.append(f"concepts/{table}", rows=json.dumps(rows), is_edited=is_edited)
