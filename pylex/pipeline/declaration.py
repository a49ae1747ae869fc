"""Every stage of the build, declared once. Keys and the running order follow from this list.

Among the stages that are ready, the one declared first starts first. A stage need not repeat the inputs and
files of those that it needs.
"""

from functools import partial

from pylex.pipeline import inputs, steps
from pylex.pipeline.stage import Stage


def _sql(folder: str, *names: str) -> tuple[str, ...]:
    return tuple(f"sql/{folder}/{name}.sql" for name in names)


THESAURUS_FILES = ("data/cilin_repairs.tsv", "data/variant_words.tsv", "sql/thesaurus/*.sql")
_ANALYSIS = (
    "data/closed_classes.tsv",
    "data/weights/frames.tsv",
    "data/tag*.tsv",
    "data/tagger/*.tsv",
    "data/variant_words.tsv",
    *_sql("corpus", "shard", "shards"),
    *_sql("words", "dictionary", "verb_shares"),
)
_GLOSSES = "pylex/vectors/glossary.py"
_CONTEXTS = ("sql/vectors/*.sql", *_sql("words", "stretch"), *_sql("placing", "thesaurus", "model"))
_GROUPS = ("data/weights/groups.tsv", *_sql("placing", "groups"))
_PAGE = (
    "reports/parts/*.html",
    "reports/parts/style.css",
    *_sql("output", "results", "regions", "spellings"),
    *_sql("lookup", "corpora"),
)
_SCORES = ("placement scores", "verb scores", "coverage")

STAGES = [
    Stage(
        name="dictionaries",
        run=steps.load_dictionaries,
        inputs=(inputs.dictionaries,),
        files=("data/core/**/*.tsv*", "data/variant_words.tsv"),
    ),
    Stage(
        name="concepts",
        needs=("dictionaries",),
        run=steps.merge_concepts,
        inputs=(inputs.thesaurus,),
        files=("sql/concepts/*.sql", *THESAURUS_FILES),
    ),
    Stage(
        name="discovery",
        needs=("dictionaries",),
        run=steps.discover,
        inputs=(inputs.thesaurus, inputs.own_words),
        files=(*_ANALYSIS, *THESAURUS_FILES, "data/discovery/*.tsv"),
        is_fitted=True,
    ),
    Stage(
        name="tokens",
        needs=("discovery",),
        run=steps.analyse,
        version=4,
        follows=(inputs.text,),
        files=(*_ANALYSIS, *_sql("words", "tokens", "*_counts", "vocabulary"), *_sql("verbs", "verb_uses")),
        is_per_corpus=True,
    ),
    Stage(
        name="frequencies",
        needs=("tokens",),
        run=steps.count_frequencies,
        files=_sql("words", "region_words"),
    ),
    Stage(
        name="regional words",
        needs=("frequencies", "dictionaries"),
        run=steps.list_regional_words,
        inputs=(inputs.stop_words,),
        files=("sql/regional/*.sql", "data/variant_characters.tsv"),
    ),
    Stage(
        name="cosine placements",
        needs=("regional words",),
        run=steps.place_by_cosine,
        files=_sql("placing", "regional_words", "pairs", "thesaurus"),
    ),
    Stage(
        name="frames",
        needs=("frequencies",),
        run=steps.filter_frames,
        files=("data/alternations.tsv", *_sql("verbs", "frame_counts", "observed_frames", "frame_tests")),
    ),
    Stage(
        name="ranker",
        needs=("frequencies", "dictionaries"),
        run=steps.fit_ranker,
        files=(
            *_CONTEXTS,
            *_sql("placing", "listed", "tag_counts"),
            _GLOSSES,
            "data/gold/regional-words.tsv",
            *(f"pylex/placing/{name}.py" for name in ("comparison", "descriptions", "signals", "features")),
        ),
        is_fitted=True,
    ),
    Stage(
        name="comparisons",
        needs=(
            "frequencies",
            "dictionaries",
        ),
        run=steps.compare_regions,
        files=(
            *_CONTEXTS,
            *_sql("regional", "contrasts"),
            *_sql("regions", "word_glosses"),
            "data/equivalents/*.tsv",
            "pylex/regions/*.py",
        ),
        is_fitted=True,
    ),
    Stage(name="proposed links", needs=("comparisons", "concepts"), run=steps.propose_links),
    Stage(
        name="verb classes",
        needs=("frames", "dictionaries"),
        run=steps.fit_verb_classes,
        files=(
            *_CONTEXTS,
            _GLOSSES,
            "pylex/verbs/meanings.py",
            "sql/verbs/*.sql",
            "data/gold/han-zhao-verbs.tsv",
            "pylex/verbs/features.py",
            "pylex/verbs/memberships.py",
        ),
        is_fitted=True,
    ),
    Stage(
        name="placements",
        needs=("regional words", "ranker", "concepts"),
        run=steps.place,
        patches=inputs.accepted,
        files=(
            *_sql("placing", "accepted", "affected_words", "drop_*", "regional_words"),
            *_sql("placing", "ranking_evidence", "proposals"),
            *_GROUPS,
        ),
    ),
    Stage(
        name="placement scores",
        needs=("ranker",),
        run=steps.score_placements,
        inputs=(inputs.scoring,),
        files=(
            "data/gold/regional-words.tsv",
            *_sql("evaluation", "decisions", "test_words", "top_n", "results"),
            *_sql("placing", "pairs"),
            *_GROUPS,
        ),
        is_fitted=True,
    ),
    Stage(
        name="verb scores",
        needs=("verb classes",),
        run=steps.score_verbs,
        inputs=(inputs.scoring,),
        files=_sql("evaluation", "polysemy", "frames", "results", "memberships"),
        is_fitted=True,
    ),
    Stage(
        name="coverage",
        needs=("placements", "placement scores", "proposed links"),
        run=steps.score_coverage,
        files=_sql("evaluation", "coverage", "equivalents"),
        is_fitted=True,
    ),
    Stage(
        name="thesaurus.txt",
        needs=("placements", "proposed links"),
        run=steps.write_cilin,
        follows=(inputs.edits,),
        files=(
            "reports/exports/cilin.txt",
            "pylex/output/exports/cilin.py",
            *_sql("output", "entries", "groups"),
        ),
        is_output=True,
    ),
    Stage(
        name="thesaurus.tsv",
        needs=("placements", "proposed links"),
        run=steps.write_table,
        follows=(inputs.edits,),
        files=(
            "reports/exports/table.tsv",
            "pylex/output/exports/tsv.py",
            "pylex/output/exports/parquet.py",
            *_sql("output", "entries"),
        ),
        is_output=True,
    ),
    Stage(
        name="thesaurus-entries.js",
        needs=("placements", "proposed links", "verb classes"),
        run=partial(steps.write_browser_data, "entries"),
        follows=(inputs.edits,),
        files=("reports/parts/data.js", *_sql("output", "browser_entries")),
        is_output=True,
    ),
    Stage(
        name="thesaurus-details.js",
        needs=("placements", "cosine placements", "proposed links", "verb classes"),
        run=partial(steps.write_browser_data, "details"),
        files=("reports/parts/data.js", *_sql("output", "browser_details")),
        is_output=True,
    ),
    Stage(
        name="thesaurus.html",
        needs=("placements", *_SCORES),
        run=steps.write_browser,
        follows=(inputs.edits,),
        files=(*_PAGE, "reports/thesaurus.html", "reports/browser/*"),
        is_output=True,
    ),
    Stage(
        name="placement.html",
        needs=("placements", "cosine placements", *_SCORES),
        run=steps.write_placement_report,
        follows=(inputs.edits,),
        files=(
            *_PAGE,
            "reports/placement.html",
            *_sql("output", "curves", "confusions", "rank_changes", "calibration", "targets", "differences"),
        ),
        is_output=True,
    ),
    Stage(
        name="verbs.html",
        needs=("frames", *_SCORES),
        run=steps.write_verb_report,
        files=(
            *_PAGE,
            "reports/verbs.html",
            *_sql("output", "listed_verbs", "inventory", "clusters", "sample_senses"),
            *_sql("evaluation", "results"),
        ),
        is_output=True,
    ),
    Stage(
        name="index.html",
        needs=("placements", *_SCORES),
        run=steps.write_index,
        follows=(inputs.edits,),
        files=(
            *_PAGE,
            "reports/index.html",
            *_sql("lookup", "summary"),
            *_sql("output", "additions", "concept_sizes"),
        ),
        is_output=True,
    ),
]
_BY_NAME = {stage.name: stage for stage in STAGES}


def needed_for(targets: list[str] | None = None) -> list[Stage]:
    """The named stages, by default all, each after all that it needs."""
    found: dict[str, Stage] = {}

    def visit(name: str) -> None:
        if name not in found:
            for need in _BY_NAME[name].needs:
                visit(need)
            found[name] = _BY_NAME[name]

    for name in _BY_NAME if targets is None else targets:
        visit(name)
    return list(found.values())


def output_files(targets: list[str] | None = None) -> list[str]:
    return [stage.name for stage in needed_for(targets) if stage.is_output]
