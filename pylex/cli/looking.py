"""Commands that look things up. They print plain rows, because loading polars would double their time."""

from pathlib import PurePath
from typing import Any

import click

from pylex.cli import options, printing
from pylex.lexicon import CONCORDANCE, EQUIVALENTS, SORTS, Lexicon
from pylex.progress import log

_SIDE = 18  # characters on either side of the keyword, in a table


@click.command()
@click.argument("query")
@options.form
@options.on_lexicon
def sql(lexicon: Lexicon, query: str, form: str) -> None:
    """Run a query that only reads.

    \b
    Examples:
      pylex sql "from keywords('HK') limit 20"
      pylex sql "select * from thesaurus_entries where status = 'proposed'" --format csv
    """
    printing.rows(*lexicon.sql_rows(query), form, exact=True)


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@options.some_regions
@options.form
@options.on_lexicon
def equivalents(lexicon: Lexicon, words: tuple[str, ...], region: tuple[str, ...], form: str) -> None:
    """Print what each region says for a word, in each of its meanings.

    \b
    Examples:
      pylex equivalents 出租车
      pylex equivalents 软件 土豆 --region TW --format csv
    """
    rows = lexicon.equivalents_rows(words, region=region)
    if form != "table":
        printing.rows(EQUIVALENTS, (list(row.values()) for row in rows), form)
    elif rows:
        print(printing.concepts(rows))


@click.command()
@click.argument("word")
@options.some_regions
@options.form
@options.on_lexicon
def show(lexicon: Lexicon, word: str, region: tuple[str, ...], form: str) -> None:
    """Print a word's whole entry. Two regions compare side by side.

    \b
    Examples:
      pylex show 組屋
      pylex show 打击 --region CN --region HK
    """
    printing.sections(lexicon.show(word, region=region), form)


@click.command()
@click.argument("word")
@options.one_region
@click.option("--corpus", metavar="NAME", help="Only this corpus.")
@click.option("--frame", help="Only uses as a verb in this frame, such as 'NP BAP V'.")
@click.option("--sort", type=options.choice(SORTS), help="Sort all the uses by the text on this side.")
@click.option(
    "--limit",
    type=int,
    default=50,
    show_default=True,
    metavar="N",
    help="Lines at most, spread through the text unless sorted.",
)
@click.option("--offset", type=int, default=0, metavar="N", help="Skip N lines, for the next page.")
@options.form
@options.on_lexicon
def concordance(lexicon: Lexicon, word: str, form: str, **filters: Any) -> None:
    """Print a word's uses as written, with their file, line and record.

    \b
    Examples:
      pylex concordance 的士 --region HK
      pylex concordance 放 --frame 'NP BAP V PP'
      pylex concordance 打击 --sort right --offset 50
    """
    rows = lexicon.concordance_rows(word, **filters)
    if not rows:
        log.warning("No %s of %s was found.", "further use" if filters["offset"] else "use", word)
    if form != "table":
        printing.rows(CONCORDANCE, (list(row.values()) for row in rows), form)
    elif rows:
        lines = (
            [
                row["region"],
                row["before"][-_SIDE:],
                row["keyword"],
                row["after"][:_SIDE],
                f"{PurePath(row['source']).name}:{row['line']} {row['record'] or ''}".rstrip(),
            ]
            for row in rows
        )
        print(
            printing.table(
                ["region", "before", "word", "after", "source"],
                lines,
                ["left", "right", "left", "left", "left"],
            )
        )


@click.command()
@options.form
@options.on_lexicon
def status(lexicon: Lexicon, form: str) -> None:
    """Print the corpora, sizes, settings, and what is out of date.

    \b
    Example:
      pylex status
    """
    found = lexicon.status()
    printing.sections(found, form)
    log.info(
        "Run `pylex build` to bring it up to date." if found["out of date"] else "Everything is up to date."
    )


COMMANDS = [sql, equivalents, show, concordance, status]
