"""The command that opens the workbench."""

import click

from pylex.cli import options
from pylex.lexicon import Lexicon
from pylex.progress import log


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port."
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. Any wider address needs the access token that is printed.",
)
@options.judge
@options.on_lexicon_for_long
def serve(lexicon: Lexicon, port: int, host: str, judge: str | None) -> None:
    """Browse, edit and review the lexicon in a web browser.

    \b
    Examples:
      pylex serve
      pylex serve --port 9000 --judge mei
    """
    from pylex.web.server import listen

    server, address = listen(lexicon, host=host, port=port, judge=judge)
    click.echo(address)
    log.info("Open this address in a browser. Ctrl-C stops the workbench.")
    server.run()


COMMANDS = [serve]
