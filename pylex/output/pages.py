"""The HTML pages: the index, the thesaurus browser, and a report for each paper."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from pylex.database.connection import Database, Row
from pylex.output import templates
from pylex.verbs import fuzzy


class _Outline:
    """Numbers a report's sections, tables and figures in the order in which they are rendered."""

    def __init__(self) -> None:
        self.headings: list[str] = []
        self._counts: Counter[str] = Counter()

    def section(self, heading: str) -> int:
        self.headings.append(heading)
        return len(self.headings)

    def number(self, kind: str) -> int:
        self._counts[kind] += 1
        return self._counts[kind]


def index(db: Database, path: Path) -> None:
    templates.write(
        "index.html",
        path,
        **_report(db),
        thesaurus=db.setting("thesaurus name"),
        sizes=db.rows("lookup/summary")[0],
        additions=db.rows("output/additions"),
        concepts=db.rows("output/concept_sizes")[0],
    )


def browser(db: Database, path: Path) -> None:
    templates.write("thesaurus.html", path, **_shared(db))


def browser_data(db: Database, path: Path, name: str) -> None:
    """A script and not JSON, because a page that is opened from disk may not fetch files."""
    templates.write("parts/data.js", path, name=name, data=db.rows(f"output/browser_{name}")[0]["data"])


def placement_report(db: Database, path: Path) -> None:
    report = _report(db)
    curves, confusions, rank_changes, targets = (
        db.rows(f"output/{name}", test=report["test"])
        for name in ("curves", "confusions", "rank_changes", "targets")
    )
    differences = db.rows("output/differences")
    shown = [row["word"] for row in rank_changes]
    shown += [word for row in confusions for _, word in row["examples"]]
    shown += [word for row in differences for word in (row["word"], *row["contexts"], *row["other_contexts"])]
    templates.write(
        "placement.html",
        path,
        **report,
        spellings=_spellings(db, shown),
        domain=db.setting("evaluation domain"),
        curves={(row["method"], row["level"], row["region"]): row for row in curves},
        calibration=db.rows("output/calibration"),
        confusions=confusions,
        rank_changes=rank_changes,
        targets=targets,
        differences=differences,
    )


def verb_report(db: Database, gold: pl.DataFrame, path: Path) -> None:
    report = _report(db)
    verbs = db.rows("output/listed_verbs", gold=gold)
    for verb in verbs:
        verb["verdict"] = _verdict(verb)
    in_map = [verb for verb in verbs if verb["by_rich"]]
    clusters, senses = db.rows("output/clusters"), db.rows("output/sample_senses", gold=gold)
    shown = [row["verb"] for row in verbs] + [word for row in clusters for word in row["verbs"]]
    shown += [word for row in clusters + senses for word in row["fillers"]]
    found = report["scores"].get("verb-senses", {}).get("lexicon", {}).get("pseudo-verbs-in-both")
    # Verbs are pooled over the regions, so they are shown in one region's spelling.
    largest: Row = max(report["regions"], key=lambda row: row["words"], default={})
    templates.write(
        "verbs.html",
        path,
        **report,
        spellings=_spellings(db, shown),
        main_region=largest.get("region"),
        headline=found and _with_interval(db, found),
        verbs=verbs,
        heat_map=sorted(in_map, key=lambda verb: (int(np.argmax(verb["by_rich"])), verb["verb"])),
        inventory=db.rows("output/inventory"),
        clusters=clusters,
        senses=senses,
    )


def _with_interval(db: Database, share: Row) -> Row:
    """A score that is a share of independent trials, with its 95% interval."""
    is_hit = np.arange(share["items"]) < round(share["value"] * share["items"])
    names = {name: pl.lit(share[name]) for name in ("experiment", "condition", "measure")}
    return db.rows("evaluation/results", trials=pl.DataFrame({"is_hit": is_hit}).with_columns(**names))[0]


def _spellings(db: Database, words: Iterable[str]) -> dict[tuple[str, str], str]:
    shown = pl.DataFrame({"word": list(words)}, {"word": pl.String})
    return {(row["region"], row["word"]): row["spelling"] for row in db.rows("output/spellings", shown=shown)}


def _report(db: Database) -> dict[str, Any]:
    """What every report needs. `test` names the test words that headlines speak of."""
    shared = _shared(db)
    tests = (name for name in ("gold", "held-out", "decisions") if f"{name}-placement" in shared["scores"])
    return shared | {
        "outline": _Outline(),
        "corpora": db.rows("lookup/corpora"),
        "test": next(tests, None),
        "is_built_in": not db.setting("gold_words"),
    }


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
