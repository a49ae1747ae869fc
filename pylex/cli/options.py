"""What the commands share: `--db`, `--format`, and a few other options."""

import ctypes
import sys
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import click

from pylex.lexicon import Lexicon

Command = Callable[..., None]


def choice(values: list[str]) -> click.Choice:
    return click.Choice(values, case_sensitive=False)


def _tune_allocator(is_limited: bool) -> None:
    """Have glibc reuse the memory of large arrays, which saves a tenth of a build, or return it at once."""
    trim_threshold, mmap_threshold, mmap_max, arena_max = -1, -3, -4, -8
    options = (
        {mmap_threshold: 2**21, trim_threshold: 2**26} if is_limited else {mmap_max: 0, trim_threshold: 2**30}
    )
    if sys.platform == "linux" and (configure := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, value in (options | {arena_max: 1}).items():
            configure(option, value)


def on_lexicon(command: Command, *, is_tuned: bool = True) -> Command:
    """Give the command a `Lexicon` as its first argument."""

    @click.option(
        "--db",
        default="lexicon.duckdb",
        envvar="PYLEX_DB",
        show_default=True,
        show_envvar=True,
        metavar="FILE",
        help="The lexicon.",
    )
    @click.option(
        "--memory-limit",
        envvar="PYLEX_MEMORY_LIMIT",
        metavar="SIZE",
        help="Work on disk to stay within this much memory, such as 4GB.",
    )
    @wraps(command)
    def run(db: str, memory_limit: str | None, **options: Any) -> None:
        if is_tuned:
            _tune_allocator(bool(memory_limit))
        command(Lexicon(db, memory_limit=memory_limit), **options)

    return run


# A server gives its memory back between requests, and its threads should not share one arena.
on_lexicon_for_long = partial(on_lexicon, is_tuned=False)


form = click.option(
    "--format",
    "form",
    type=choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
    help="How to print rows.",
)
region = click.option(
    "--region", required=True, metavar="CODE", help="A short code such as CN, HK, TW or SG."
)
one_region = click.option("--region", metavar="CODE", help="Only this region.")
some_regions = click.option(
    "--region", multiple=True, metavar="CODE", help="Only this region; may be repeated."
)
encoding = click.option("--encoding", metavar="NAME", help="The files' encoding, if it is not recognised.")
out = click.option(
    "--out",
    default="output",
    show_default=True,
    metavar="FOLDER",
    help="Where the thesaurus and the pages go.",
)
judge = click.option(
    "--judge", envvar="PYLEX_JUDGE", metavar="NAME", help="Who decides; by default your user name."
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Analyse the text on this Dask cluster.")
