"""The `pylex` command. Each subcommand is a few lines over `Lexicon`."""

import io
import logging
import os
import sys

import click

from pylex.cli import building, dictionaries, looking, publishing, reviewing, serving
from pylex.errors import PylexError
from pylex.progress import log


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="pylex")
def cli() -> None:
    """A Pan-Chinese thesaurus and verb lexicon in one DuckDB file.

    \b
    Examples:
      pylex build && pylex equivalents 出租车
      pylex add news/ --region TW && pylex build
      pylex show 計程車
    """


@cli.result_callback()
def _flush(_: object) -> None:
    sys.stdout.flush()  # here, where click deals with a closed pipe


for module in (building, dictionaries, looking, reviewing, serving, publishing):
    for command in module.COMMANDS:
        cli.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # whatever the locale
    # Under a C locale, Chinese arguments arrive as escaped bytes.
    arguments = [
        text.encode(errors="surrogateescape").decode(errors="replace") if not os.path.lexists(text) else text
        for text in sys.argv[1:]
    ]
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    try:
        cli(arguments, prog_name="pylex")
    except SystemExit as stop:
        if stop.code:
            raise
        os._exit(0)  # every file is closed, and freeing the dictionaries would only keep the user waiting
    except (PylexError, OSError) as error:
        sys.exit(f"Error: {error}")
    except MemoryError:
        sys.exit("Error: out of memory. Earlier work is safe. Try again with a lower --memory-limit.")
