"""Running the stages that are due."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from pylex.database.connection import Database
from pylex.database.stages import Ledger
from pylex.parallel import computing, when_ready
from pylex.pipeline.declaration import needed_for
from pylex.pipeline.plan import Plan, Task, labels, stamp
from pylex.pipeline.shared import Shared
from pylex.pipeline.stage import Job
from pylex.progress import log

COUNTS = ["frequencies"]  # the targets of `--counts-only`
LARGE = 50_000_000  # characters; above this, stages run one at a time, to save memory


def run(
    db: Database,
    targets: list[str] | None,
    folder: Path,
    *,
    with_verbs: bool = True,
    scheduler: str | None = None,
) -> list[str]:
    """Bring the named stages, by default all, and what they need up to date. Returns those that ran."""
    plan = Plan(db, folder, with_verbs=with_verbs)
    job = Job(db, Shared(db, plan.corpora), folder, with_verbs=with_verbs, scheduler=scheduler)
    can_skip_discovery = targets == COUNTS and not any(corpus["needs_dictionary"] for corpus in plan.corpora)
    skipped = {stage.name for stage in needed_for(["discovery"])} if can_skip_discovery else set()
    done: list[Task] = []
    waiting: list[Task] = []
    for stage in needed_for(targets):
        if stage.is_per_corpus:  # which corpora are due depends on what the earlier stages find
            done += _side_by_side(waiting, job)
            done += _corpus_by_corpus(plan.tasks(stage), job)
            waiting = []
        elif (tasks := plan.tasks(stage)) and stage.name not in skipped:
            waiting += tasks
    done += _side_by_side(waiting, job)
    if plan.is_fit_older:
        log.info("The text has grown little, so the models were kept. `pylex build --full` refits them.")
    return labels(done)


def _side_by_side(tasks: list[Task], job: Job) -> list[Task]:
    if tasks:
        # Each stage uses all cores where it can, and a second stage fills its gaps.
        lanes = 1 if sum(corpus["characters"] for corpus in job.shared.corpora) > LARGE else 2
        # A stage also waits for what it needs through one that is not due.
        after = {task.row: [stage.name for stage in needed_for([task.row])[:-1]] for task in tasks}
        _load_libraries()
        with computing():
            when_ready({task.row: partial(_do, task, job) for task in tasks}, after, lanes, job.db.stop)
    return tasks


def _do(task: Task, job: Job) -> None:
    ledger, path = Ledger(job.db), job.path / task.stage.name
    with ledger.running(task.label):
        task.stage.run(replace(job, path=path, before=task.before))
        ledger.record(task.row, task.entry._replace(seen=stamp(path)) if task.stage.is_output else task.entry)


def _corpus_by_corpus(tasks: list[Task], job: Job) -> list[Task]:
    if tasks:
        ledger, due = Ledger(job.db), [task.corpus for task in tasks if task.corpus]
        with computing(), closing(tasks[0].stage.run(replace(job, due=due))) as storing:
            for task in tasks:
                with ledger.running(task.label):
                    next(storing)
                    ledger.record(task.row, task.entry)
    return tasks


def _load_libraries() -> None:
    """Two threads cannot safely import these at once, and scipy's BLAS must be loaded to be limited."""
    for name in ("polars", "pyarrow", "scipy.linalg", "scipy.sparse", "scipy.special"):
        import_module(name)
