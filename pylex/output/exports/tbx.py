"""TBX: an entry for each concept and each `=` line, with a language for each region."""

from pathlib import Path

from pylex.output import templates
from pylex.output.exports import headings
from pylex.output.exports.meanings import meanings
from pylex.output.exports.selection import Selection


def write(selection: Selection, path: Path) -> None:
    entries = [
        meaning
        for meaning in meanings(selection)
        if meaning.is_concept or str(meaning.code).endswith("=") or meaning.contents()
    ]
    names = headings.names(selection)
    templates.write("exports/tbx.xml", path, entries=entries, names=names, credits=selection.credits())
