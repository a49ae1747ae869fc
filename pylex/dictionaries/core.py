"""`core`, the dictionary that was written for pylex. Its concepts are model-labelled."""

from pylex.dictionaries import region_sheet
from pylex.dictionaries.contents import Contents
from pylex.reading.text import Source
from pylex.resources import ROOT

FOLDER = ROOT / "data" / "core"


def read() -> Contents:
    files = sorted(FOLDER.glob("concepts/*.tsv"))
    return Contents([link for file in files for link in region_sheet.read(Source.of(file, "utf-8"))])
