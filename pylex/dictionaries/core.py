"""`core`, the dictionary that was written for pylex. Its concepts are model-labelled."""

from pylex.dictionaries import frequencies, region_sheet
from pylex.dictionaries.contents import Contents, Link
from pylex.reading.text import Source
from pylex.resources import ROOT

FOLDER = ROOT / "data" / "core"
FREQUENCIES = FOLDER / "frequencies.tsv.gz"


def read() -> Contents:
    return Contents(links(), {"reference_counts": frequencies.read(FREQUENCIES)})


def links() -> list[Link]:
    files = sorted(FOLDER.glob("concepts/*.tsv"))
    return [link for file in files for link in region_sheet.read(Source.of(file, "utf-8"))]
