"""The command that writes files for other tools."""

from typing import Any

import click

from pylex.cli import options
from pylex.lexicon import EXPORTS, SCRIPTS, STATUSES, Lexicon
from pylex.progress import log


@click.command()
@click.argument("kind", type=options.choice(EXPORTS))
@click.argument("path")
@options.some_regions
@click.option(
    "--status",
    multiple=True,
    type=options.choice(STATUSES),
    help="Only entries of this status; may be repeated.",
)
@click.option(
    "--min-confidence",
    type=float,
    default=0,
    metavar="P",
    help="Leave out proposed words below this probability.",
)
@click.option(
    "--script",
    type=options.choice(SCRIPTS),
    default="simplified",
    show_default=True,
    help="The words' script.",
)
@click.option("--concepts-only", is_flag=True, help="Nothing of Cilin's, so that the file can be published.")
@options.on_lexicon
def export(lexicon: Lexicon, kind: str, path: str, **filters: Any) -> None:
    """Write the thesaurus for another tool.

    \b
    Examples:
      pylex export cilin cilin-hk.txt --region HK --script traditional
      pylex export solr synonyms.txt --status original --status accepted
      pylex export skos concepts.ttl --concepts-only
    """
    lexicon.export(kind, path, **filters)
    log.info("Wrote %s.", path)


COMMANDS = [export]
