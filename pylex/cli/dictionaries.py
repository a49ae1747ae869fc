"""Commands that choose the dictionaries."""

from typing import Any

import click

from pylex.cli import options, printing
from pylex.lexicon import Lexicon
from pylex.progress import log


@click.group()
def dictionary() -> None:
    """List, add and remove dictionaries.

    \b
    Example:
      pylex dictionary list
    """


@dictionary.command("list")
@options.form
@options.on_lexicon
def dictionary_list(lexicon: Lexicon, form: str) -> None:
    """Print each dictionary with its size and its terms.

    \b
    Example:
      pylex dictionary list
    """
    rows = lexicon.dictionary_list()
    printing.rows(list(rows[0]), (list(row.values()) for row in rows), form)


@dictionary.command("add")
@click.argument("file")
@click.option("--name", help="By default the file's. A dictionary of this name is replaced.")
@click.option("--licence", "--license", metavar="TEXT", help="Its terms, which exports then state.")
@options.encoding
@options.on_lexicon
def dictionary_add(lexicon: Lexicon, file: str, **settings: Any) -> None:
    """Store a CEDICT-format file or a sheet with a column for each region, or turn a built-in one on.

    \b
    Examples:
      pylex dictionary add house-terms.xlsx --licence 'CC BY 4.0'
      pylex dictionary add opencc
    """
    log.info(
        "The dictionary %s is on. `pylex build` rewrites the files.", lexicon.dictionary_add(file, **settings)
    )


@dictionary.command("remove")
@click.argument("name")
@options.on_lexicon
def dictionary_remove(lexicon: Lexicon, name: str) -> None:
    """Take out a dictionary of your own, or turn a built-in one off. Edits stay.

    \b
    Example:
      pylex dictionary remove opencc
    """
    lexicon.dictionary_remove(name)
    log.info("The dictionary %s is off. `pylex build` rewrites the files.", name)


COMMANDS = [dictionary]
