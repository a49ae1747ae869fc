"""WN-LMF 1.4: a synset for each meaning, and a lexical entry for each word and part of speech."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from pylex.output import templates
from pylex.output.exports import headings
from pylex.output.exports.meanings import Meaning, Term, meanings
from pylex.output.exports.selection import Selection


@dataclass(slots=True)
class _Sense:
    synset: str
    regional: list[Term]
    examples: dict[str, str]  # each one's language


@dataclass(slots=True)
class _Entry:
    id: str
    word: str
    pos: str
    frames: list[str] | None
    forms: dict[str, None] = field(default_factory=dict)
    pronunciations: dict[tuple[str, str], None] = field(default_factory=dict)
    senses: list[_Sense] = field(default_factory=list)


def write(selection: Selection, path: Path) -> None:
    synsets = meanings(selection)
    frames = dict(selection.db.frame("output/verb_frames").iter_rows())
    said = [(synset.id, contents) for synset in synsets if (contents := synset.contents())]
    content = selection.terms.drop("sources").write_csv() + repr([said, sorted(frames.items())])
    templates.write(
        "exports/lmf.xml",
        path,
        entries=_entries(synsets, frames),
        synsets=[(synset, _definitions(synset)) for synset in synsets],
        names=headings.names(selection),
        inventory=sorted({frame for found in frames.values() for frame in found}),
        label="Pan-Chinese concepts"
        if selection.is_concepts_only
        else "Tongyici Cilin with Pan-Chinese words",
        language="cmn-Hant" if selection.is_traditional else "cmn-Hans",
        version=hashlib.sha256(content.encode()).hexdigest()[:12],
        credits=selection.credits(),
    )


def _entries(synsets: list[Meaning], frames: dict[str, list[str]]) -> list[_Entry]:
    entries: dict[tuple[str, str], _Entry] = {}
    for synset in synsets:
        words: dict[str, list[Term]] = {}
        for term in synset.terms:
            words.setdefault(term.word, []).append(term)
        for word, terms in words.items():
            if (entry := entries.get((word, synset.pos))) is None:
                taken = frames.get(terms[0].identity) if synset.pos == "v" else None
                entry = _Entry(f"{word.encode().hex()}-{synset.pos}", word, synset.pos, taken)
                entries[word, synset.pos] = entry
            sense = _Sense(synset.id, [term for term in terms if term.status != "original"], {})
            entry.senses.append(sense)
            for term in terms:
                if term.spelling != word:
                    entry.forms[term.spelling] = None
                for content in term.contents:
                    sense.examples |= dict.fromkeys(content.examples, content.language)
                    if content.pronunciation:
                        entry.pronunciations[content.language, content.pronunciation] = None
    return list(entries.values())


def _definitions(synset: Meaning) -> dict[str, str]:
    """Each one's language."""
    written = {content.definition: content.language for content in synset.contents() if content.definition}
    return written or ({synset.gloss: "en"} if synset.gloss else {})
