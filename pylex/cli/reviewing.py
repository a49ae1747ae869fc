"""Commands that judge the thesaurus."""

from typing import Any

import click

from pylex.cli import options, printing
from pylex.lexicon import Lexicon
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
    """File a region's word under a head, in a group or in a concept. Several codes are several senses.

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
@click.argument("words", metavar="REGION:WORD...", nargs=-1, required=True)
@click.option("--head", metavar="CODE", help="The concept's head in the thesaurus.")
@click.option("--gloss", metavar="TEXT", help="What it means, in English.")
@click.option("--concept", metavar="ID", help="The concept to join, or `new`; by default pylex chooses.")
@options.judge
@_new_region
@options.on_lexicon
def link(lexicon: Lexicon, words: tuple[str, ...], **settings: Any) -> None:
    """Say that these words mean the same. They join a concept, or make one.

    \b
    Examples:
      pylex link CN:软件 TW:軟體 HK:軟件
      pylex link CN:出租车 MY:德士 --new-region
    """
    concept_id = lexicon.link(words, **settings)
    rows = lexicon.equivalents_rows(words[0].replace("：", ":").partition(":")[2])
    if rows := [row for row in rows if row["concept_id"] == concept_id]:
        print(printing.concepts(rows))
    log.info(
        "Linked. %s", _NEXT if rows and rows[0]["head"] else "With --head it gets a line in the thesaurus."
    )


@click.command()
@click.argument("word", metavar="REGION:WORD")
@click.argument("other", metavar="REGION:WORD")
@options.judge
@_new_region
@options.on_lexicon
def unlink(lexicon: Lexicon, word: str, other: str, **settings: Any) -> None:
    """Say that two words do not mean the same, whoever claimed it.

    \b
    Example:
      pylex unlink TW:軟體 CN:智能体
    """
    lexicon.unlink(word, other, **settings)
    log.info("Unlinked. `pylex equivalents` shows what is left. %s", _NEXT)


@click.command()
@click.argument("word")
@options.region
@click.option("--definition", metavar="TEXT", help="What it means there.")
@click.option("--note", metavar="TEXT", help="Anything else.")
@click.option("--pronunciation", metavar="TEXT", help="How it is said there.")
@click.option("--example", multiple=True, metavar="TEXT", help="A further example; may be repeated.")
@options.judge
@_new_region
@options.on_lexicon
def edit(lexicon: Lexicon, word: str, **content: Any) -> None:
    """Write an entry's content. An empty text clears it.

    \b
    Example:
      pylex edit 組屋 --region SG --definition 'A public flat' --pronunciation zǔwū
    """
    lexicon.edit(word, **content)
    log.info("Edited %s.", word)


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
        "Wrote %d words to %s. Under `decision`, put 1 to 3 for a head, g1 to g5 for a group, a code, or no.",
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


COMMANDS = [accept, reject, link, unlink, edit, undo, redo, review]
