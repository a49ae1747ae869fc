"""What a lexicon holds, and what a build would do."""

from pylex.database.connection import Database
from pylex.output.lookup import Sections
from pylex.pipeline.declaration import needed_for
from pylex.pipeline.plan import Plan, labels


def status(db: Database) -> Sections:
    plan = Plan(db)
    stale = labels([task for stage in needed_for() for task in plan.tasks(stage)])
    settings = {
        "thesaurus": db.setting("thesaurus name"),
        "evaluation domain": db.setting("evaluation domain"),
        "format version": db.value("select max(version) from pylex_migrations"),
        "models": "fitted before the newest text; `pylex build --full` refits them"
        if plan.is_fit_older
        else None,
    }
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
