"""What a stage's declaration holds, and what its function is given."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pylex.database.connection import Database, Row

if TYPE_CHECKING:
    from pylex.pipeline.shared import Shared

Input = Callable[[Database], Any]  # a quick reading of source tables, as plain lists and strings


@dataclass(frozen=True)
class Job:
    db: Database
    shared: Shared
    path: Path = Path()  # for an output file, where it goes
    before: Any = None  # for a stage that `patches`, that input at its last run, if nothing else has changed
    due: list[Row] = field(default_factory=list)  # for a stage that runs per corpus, those to do
    with_verbs: bool = True
    scheduler: str | None = None


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    needs: tuple[str, ...] = ()
    version: int = 1  # raise it when a change to the Python code should rebuild existing lexicons
    run: Callable[[Job], Any]
    inputs: tuple[Input, ...] = ()
    files: tuple[str, ...] = ()  # globs; the views and macros that its SQL files name are found from them
    # Inputs that change day by day: text and edits. They do not reach the fitted stages that come later.
    follows: tuple[Input, ...] = ()
    patches: Input | None = None  # one more such input, for whose changes the stage can redo only a part
    is_fitted: bool = False  # kept while the text that it saw has only grown a little
    is_per_corpus: bool = False  # `run` is a generator: each step stores the next corpus of `Job.due`
    is_output: bool = False  # writes the file of its name
