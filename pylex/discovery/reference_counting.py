"""Writes the reference counts of `core`: `python -m pylex.discovery.reference_counting LEXICON`.

The lexicon needs only `build --counts-only`. The dictionaries are read as they are installed.
"""

import re
from pathlib import Path

import click
import polars as pl

from pylex.corpus.segmenter import dictionary_tag
from pylex.database import files
from pylex.database.connection import Database, Row
from pylex.dictionaries import core, frequencies
from pylex.dictionaries.catalogue import BUILT_IN
from pylex.discovery.regional import may_name_a_person
from pylex.errors import PylexError
from pylex.text.script import HAN_RUN, fold_all

MIN_USES = 5  # in all the text, of a word that no dictionary has

_PLACE = re.compile(
    r"\b(city|county|district|province|prefecture|town|township|capital|country|state|region|area|island"
    r"|islands|river|lake|sea|ocean|bay|strait|mountain|mountains|peninsula|republic|municipality)\b",
    re.IGNORECASE,
)
_PERSON = re.compile(
    r"\((c\. )?\d{3,4}[^)]*-|\bBC\b|\bname\)|\b(surname|given name|person|politician|president|minister"
    r"|leader|emperor|king|queen|general|poet|writer|author|actor|actress|singer|player|philosopher|founder)\b"
)


def count(db: Database, entries: pl.DataFrame, concept_words: set[str]) -> pl.DataFrame:
    """Rows of `reference_counts`. `entries` are CC-CEDICT's. `concept_words` count however they are cut."""
    vocabulary = db.rows("reference/vocabulary")
    common, places, people = _classes(entries)
    kept = {
        row["word"]
        for row in vocabulary
        if HAN_RUN.fullmatch(row["word"]) and _is_no_personal_name(row, common, places, people)
    }
    # Another lexicon may take for a word what this one split, and must not find that nobody uses it.
    split = {row["word"] for row in vocabulary if row["pieces"] and row["word"] in kept}
    split -= {
        row["word"] for row in vocabulary if row["pieces"] and not kept.issuperset(row["pieces"])
    } - common
    whole = kept - {row["word"] for row in vocabulary if row["pieces"]}
    wanted = pl.DataFrame({"word": sorted(whole | split | concept_words)}, {"word": pl.String})
    counts = db.frame(
        "reference/counts", wanted=wanted.with_columns(as_run=pl.col("word").is_in(split | concept_words))
    )
    is_listed = pl.col("word").is_in(common | places | concept_words)
    return counts.filter(is_listed | (pl.col("frequency").sum().over("word") >= MIN_USES))


def _classes(entries: pl.DataFrame) -> tuple[set[str], set[str], set[str]]:
    """Common words, places and people. CC-CEDICT gives a proper noun's pinyin a capital."""
    common, places, people = set(), set(), set()
    for word, pinyin, glosses in entries["word", "pinyin", "glosses"].rows():
        if not pinyin[:1].isupper():
            common.add(word)
        elif _PERSON.search(glosses[0]):
            people.add(word)
        elif _PLACE.search("/".join(glosses)) or dictionary_tag(word) == "ns":
            places.add(word)
    return common, places, people


def _is_no_personal_name(row: Row, common: set[str], places: set[str], people: set[str]) -> bool:
    word, is_name = row["word"], row["is_tagged_name"] or row["kind"] == "name"
    if len(word) == 1:
        return not is_name
    if row["is_country"] or (word in common and len(word) > 2 and word not in people):
        return True
    if word in places and (word not in people or dictionary_tag(word) == "ns"):
        return True
    if word in people:
        return word in common and not is_name
    if word in common or row["is_in_thesaurus"]:
        return not (is_name and may_name_a_person(word))
    return row["kind"] is not None and not is_name and not may_name_a_person(word)


@click.command(help=__doc__)
@click.argument("lexicon", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=core.FREQUENCIES)
def main(lexicon: Path, out: Path) -> None:
    cedict = BUILT_IN["cedict"]
    entries = cedict.read(cedict.files()).tables["dictionary_entries"]
    concept_words = fold_all([spelling for link in core.links() for _, spelling in link.words])
    try:
        with files.reading(lexicon) as db:
            counts = count(db, entries, set(concept_words))
    except PylexError as error:
        raise click.ClickException(str(error)) from None
    if counts.is_empty():
        raise click.ClickException(f"{lexicon} has no counts. Run `pylex build --counts-only` on it.")
    frequencies.write(out, counts)
    click.echo(f"Wrote {counts['word'].n_unique():,} words to {out}.")


if __name__ == "__main__":
    main()
