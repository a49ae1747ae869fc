"""SKOS, as Turtle or RDF/XML: each meaning is a concept, and the thesaurus's headings are broader ones."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pylex.output import templates
from pylex.output.exports.headings import headings
from pylex.output.exports.meanings import Meaning, meanings, script_language
from pylex.output.exports.selection import Selection

_SCHEME = "scheme"


class _Resource(NamedTuple):
    id: str
    type: str
    links: list[tuple[str, str]]  # property, id
    texts: list[tuple[str, str, str | None]]  # property, text, language


def write(selection: Selection, path: Path) -> None:
    concepts = [*map(_concept, meanings(selection)), *_hierarchy(selection)]
    scheme = _Resource(
        _SCHEME,
        "skos:ConceptScheme",
        [("skos:hasTopConcept", top.id) for top in concepts if ("skos:topConceptOf", _SCHEME) in top.links],
        [
            ("dct:title", "Pan-Chinese thesaurus", "en"),
            *(("dct:rights", credit, "en") for credit in selection.credits()),
        ],
    )
    template = "skos.xml" if path.suffix.lower() in (".rdf", ".xml") else "skos.ttl"
    templates.write(f"exports/{template}", path, base="urn:pylex:", resources=[scheme, *concepts])


def _hierarchy(selection: Selection) -> Iterator[_Resource]:
    for code, parent, name in headings(selection).iter_rows():
        texts = [("skos:prefLabel", name, script_language(selection)), ("skos:notation", code, None)]
        yield _Resource(code, "skos:Concept", _links(parent), texts)


def _concept(meaning: Meaning) -> _Resource:
    return _Resource(meaning.id, "skos:Concept", _links(meaning.head), list(dict.fromkeys(_texts(meaning))))


def _links(parent: str | None) -> list[tuple[str, str]]:
    return [
        ("skos:inScheme", _SCHEME),
        ("skos:broader", parent) if parent else ("skos:topConceptOf", _SCHEME),
    ]


def _texts(meaning: Meaning) -> Iterator[tuple[str, str, str | None]]:
    for language, terms in meaning.by_language().items():
        for place, term in enumerate(terms):
            yield "skos:altLabel" if place else "skos:prefLabel", term.label, language
    if meaning.gloss:
        yield "skos:definition", meaning.gloss, "en"
    for content in meaning.contents():
        if content.definition:
            yield "skos:definition", content.definition, content.language
        for example in content.examples:
            yield "skos:example", example, content.language
    for term in meaning.terms:
        if term.status != "original":
            yield "dct:source", term.source, None
        if term.status == "proposed":
            yield "skos:editorialNote", f"{term.label} is proposed by the model, and not reviewed.", "en"
