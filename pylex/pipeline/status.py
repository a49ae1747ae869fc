"""What a lexicon holds, and what a build would do."""

from pylex.database.connection import Database
from pylex.database.stages import Ledger
from pylex.output.lookup import Sections
from pylex.pipeline.plan import Plan


def status(db: Database) -> Sections:
    ledger = Ledger(db, dry=True)
    plan = Plan(db, ledger)
    plan.run()
    settings = {
        "thesaurus": db.setting("thesaurus name"),
        "evaluation domain": db.setting("evaluation domain"),
        "format version": db.value("select max(version) from pylex_migrations"),
        "models": "fitted before the newest text; `pylex build --full` refits them"
        if plan.is_fit_older
        else None,
    }
    stale = ledger.stale or ([] if ledger.last("written") == plan.everything else ["output files"])
    return {
        "corpora": db.rows("lookup/corpora"),
        "sizes": [
            {"item": name.replace("_", " "), "count": value}
            for name, value in db.rows("lookup/summary")[0].items()
        ],
        "settings": [{"setting": name, "value": str(value)} for name, value in settings.items() if value],
        "out of date": [{"stage": stage} for stage in stale],
        "decisions without a head in this thesaurus": db.rows("lookup/dormant"),
    }
