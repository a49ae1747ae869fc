"""The HTML pages: the index, the thesaurus browser, and a report for each paper."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from pylex.database.connection import Database, Row
from pylex.output import templates
from pylex.verbs import fuzzy


def index(db: Database, path: Path) -> None:
    templates.write(
        "index.html",
        path,
        **_shared(db),
        corpora=db.rows("lookup/corpora"),
        sizes=db.rows("lookup/summary")[0],
    )


def browser(db: Database, path: Path) -> None:
    templates.write("thesaurus.html", path, **_shared(db))


def browser_data(db: Database, path: Path, name: str) -> None:
    """A script and not JSON, because a page that is opened from disk may not fetch files."""
    templates.write("parts/data.js", path, name=name, data=db.rows(f"output/browser_{name}")[0]["data"])


def placement_report(db: Database, path: Path) -> None:
    shared = _shared(db)
    test = next(
        (name for name in ("gold", "held-out", "decisions") if f"{name}-placement" in shared["scores"]), None
    )
    templates.write(
        "placement.html",
        path,
        **shared,
        test=test,
        is_built_in=not db.setting("gold_words"),
        domain=db.setting("evaluation domain"),
        curves={
            (row["method"], row["level"], row["region"]): row for row in db.rows("output/curves", test=test)
        },
        confusions=db.rows("output/confusions", test=test),
        rank_changes=db.rows("output/rank_changes", test=test),
        **{name: db.rows(f"output/{name}") for name in ("calibration", "targets", "differences")},
    )


def verb_report(db: Database, gold: pl.DataFrame, path: Path) -> None:
    verbs = db.rows("output/listed_verbs", gold=gold)
    for verb in verbs:
        verb["verdict"] = _verdict(verb)
    in_map = [verb for verb in verbs if verb["by_rich"]]
    templates.write(
        "verbs.html",
        path,
        **_shared(db),
        verbs=verbs,
        heat_map=sorted(in_map, key=lambda verb: (int(np.argmax(verb["by_rich"])), verb["verb"])),
        inventory=db.rows("output/inventory"),
        clusters=db.rows("output/clusters"),
        senses=db.rows("output/sample_senses", gold=gold),
    )


def _verdict(verb: Row) -> str:
    """What the confusion index makes of a verb on the paper's features, and why if it misses its polysemy."""
    if not verb["by_frames"]:
        return "unclustered"
    is_found = fuzzy.confusion_index(np.array([verb["by_frames"]]))[0] > fuzzy.THRESHOLD
    if len(verb["codes"]) < 2:
        return "false alarm" if is_found else "monosemous"
    if is_found:
        return "recovered"
    if 2 * max(Counter(code[0] for code in verb["codes"]).values()) > len(verb["codes"]):
        return "one class"
    return "few frames" if sum(verb["shares"][:2]) >= 0.7 else "missed"


def _shared(db: Database) -> dict[str, Any]:
    scores: dict[str, dict[str, dict[str, Row]]] = defaultdict(lambda: defaultdict(dict))
    for row in db.rows("output/results"):
        scores[row["experiment"]][row["condition"]][row["measure"]] = row
    regions = db.rows("output/regions")
    return {
        "scores": {experiment: dict(conditions) for experiment, conditions in scores.items()},
        "regions": regions,
        "langs": {row["region"]: row["lang"] for row in regions},
    }
