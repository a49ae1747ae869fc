"""Commands that judge the thesaurus and publish it."""

from typing import Any

import click

from pylex.cli import options
from pylex.lexicon import EXPORTS, SCRIPTS, STATUSES, Lexicon
from pylex.progress import log

_NEXT = "`pylex build` rewrites the files."
_new_region = click.option(
    "--new-region", is_flag=True, help="Take a region that the lexicon does not have yet."
)


@click.command()
@click.argument("word")
@click.argument("code", metavar="CODE...", nargs=-1, required=True)
@options.region
@options.judge
@_new_region
@options.on_lexicon
def accept(lexicon: Lexicon, word: str, **decision: Any) -> None:
    """File a region's word under a head, or in a group. Several codes are several senses.

    \b
    Examples:
      pylex accept 組屋 Bn01 --region SG
      pylex accept 德士 Bo21A26# --region SG
    """
    lexicon.accept(word, **decision)
    log.info("Accepted %s. %s", word, _NEXT)


@click.command()
@click.argument("word")
@options.region
@options.judge
@_new_region
@options.on_lexicon
def reject(lexicon: Lexicon, word: str, **decision: Any) -> None:
    """Keep a region's word out of the thesaurus.

    \b
    Example:
      pylex reject 港鐵 --region HK
    """
    lexicon.reject(word, **decision)
    log.info("Rejected %s. %s", word, _NEXT)


@click.command()
@click.argument("word", required=False)
@options.one_region
@options.on_lexicon
def undo(lexicon: Lexicon, word: str | None, region: str | None) -> None:
    """Take back the latest edit or import, or the latest on one word.

    \b
    Examples:
      pylex undo
      pylex undo 組屋 --region SG
    """
    log.info("Undid the edit of %s. %s", " ".join(lexicon.undo(word, region=region)), _NEXT)


@click.command()
@click.argument("word", required=False)
@options.one_region
@options.on_lexicon
def redo(lexicon: Lexicon, word: str | None, region: str | None) -> None:
    """Bring back what was last undone, or last undone on one word.

    \b
    Example:
      pylex redo
    """
    log.info("Redid the edit of %s. %s", " ".join(lexicon.redo(word, region=region)), _NEXT)


@click.group()
def review() -> None:
    """Judge words in a spreadsheet.

    \b
    Example:
      pylex review export queue.csv
      pylex review import queue.csv
    """


@review.command("export")
@click.argument("file")
@options.one_region
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Only the N most useful rows.")
@options.on_lexicon
def review_export(lexicon: Lexicon, file: str, **filters: Any) -> None:
    """Write the undecided words as a sheet, the most useful first.

    \b
    Example:
      pylex review export queue.csv --region SG --limit 200
    """
    rows = lexicon.review_export(file, **filters)
    log.info(
        "Wrote %d words to %s. Under `decision`, put 1, 2 or 3 for a candidate, any other code, or no.",
        rows,
        file,
    )


@review.command("import")
@click.argument("file")
@options.judge
@_new_region
@click.option("--overrule", is_flag=True, help="Also store rows that contradict another edit or judge.")
@options.encoding
@options.on_lexicon
def review_import(lexicon: Lexicon, file: str, **settings: Any) -> None:
    """Store a sheet's edits as one batch. A bad row stores nothing.

    \b
    Example:
      pylex review import queue.csv --judge second-editor
    """
    count = lexicon.review_import(file, **settings)
    log.info(f"Stored {count} new edits. {_NEXT}" if count else "Stored nothing new.")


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
@options.on_lexicon
def export(lexicon: Lexicon, kind: str, path: str, **filters: Any) -> None:
    """Write the thesaurus for another tool.

    \b
    Examples:
      pylex export cilin cilin-hk.txt --region HK --script traditional
      pylex export solr synonyms.txt --status original --status accepted
    """
    lexicon.export(kind, path, **filters)
    log.info("Wrote %s.", path)


COMMANDS = [accept, reject, undo, redo, review, export]
