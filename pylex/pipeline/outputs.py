"""The files that a build writes, each only when it would differ from the one that is there."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pylex.database.connection import Database
from pylex.database.stages import Ledger, digest
from pylex.errors import PylexError
from pylex.parallel import once, together
from pylex.pipeline.plan import Plan


def check(folder: Path, thesaurus: Path | None) -> None:
    """Refuse, before any long work, what would fail or overwrite the user's own thesaurus at the end."""
    if any(path.is_file() for path in (folder, *folder.parents)):
        raise PylexError(f"cannot write to {folder}: a file is in the way. Name a folder with --out.")
    if thesaurus and thesaurus.resolve() == (folder / "thesaurus.txt").resolve():
        raise PylexError(
            f"the build would overwrite {thesaurus}, which it reads. Name another folder with --out."
        )


def write(db: Database, ledger: Ledger, plan: Plan, folder: Path) -> None:
    placed = ledger.last("placements")
    inputs = {
        "thesaurus.txt": plan.everything,
        "thesaurus.tsv": plan.everything,
        "thesaurus-entries.js": plan.everything,
        "thesaurus-details.js": placed,
        "thesaurus.html": plan.everything,
        "placement.html": (plan.listing, plan.scores),
        "verbs.html": (plan.text, plan.scores),
        "index.html": plan.everything,
    }

    def state(name: str) -> str:
        path = folder / name
        found = path.stat() if path.exists() else None
        return digest(inputs[name], path.resolve(), found and (found.st_size, found.st_mtime_ns))

    stale = [name for name in inputs if ledger.last(name) != state(name)]
    if stale:
        _write(db, folder, stale)
        with db.transaction():
            for name in stale:
                ledger.record(name, state(name))
            ledger.record("written", plan.everything)


def _write(db: Database, folder: Path, names: list[str]) -> None:
    from pylex.evaluation import gold
    from pylex.output import pages
    from pylex.output.exports import Export

    export = once(partial(Export.of, db, [], [], 0))
    writers: dict[str, Callable[[Path], None]] = {
        "thesaurus.txt": lambda path: export().cilin(path),
        "thesaurus.tsv": lambda path: export().tsv(path),
        "thesaurus-entries.js": partial(pages.browser_data, db, name="entries"),
        "thesaurus-details.js": partial(pages.browser_data, db, name="details"),
        "thesaurus.html": partial(pages.browser, db),
        "placement.html": partial(pages.placement_report, db),
        "verbs.html": lambda path: pages.verb_report(db, gold.load(db, "gold_verbs"), path),
        "index.html": partial(pages.index, db),
    }
    together(*(partial(writers[name], folder / name) for name in names))
