"""The stages' functions. Each imports what it uses, so that an idle build loads no numerical library."""

from collections.abc import Iterator
from functools import partial

from pylex import parallel
from pylex.database.stages import Entry, Ledger, digest
from pylex.dictionaries import store
from pylex.pipeline import folder, inputs
from pylex.pipeline.stage import Job
from pylex.resources import table
from pylex.thesaurus import concept_store

FEW_DECISIONS = 50  # more than these at once, and every word is placed again


def load_dictionaries(job: Job) -> None:
    store.refresh(job.db)


def merge_concepts(job: Job) -> None:
    concept_store.rebuild(job.db)


def discover(job: Job) -> None:
    from pylex.discovery import stage as discovery

    discovery.discover(job.db, job.shared.corpora)
    # Raw text is cut again only if the dictionary comes out different.
    Ledger(job.db).record("dictionary", Entry(digest(vars(discovery.dictionary(job.db)))))


def analyse(job: Job) -> Iterator[None]:
    """One stream of shards serves all the corpora, so that no core waits between two."""
    from pylex.corpus import analysis, counting
    from pylex.discovery import stage as discovery

    is_needed = any(corpus["needs_dictionary"] for corpus in job.due)
    dictionary = discovery.dictionary(job.db) if is_needed else analysis.Dictionary()
    vocabulary = counting.Vocabulary(job.db)
    with parallel.mapper(job.scheduler) as mapper:
        analyses = mapper(
            partial(analysis.analyse, dictionary, with_verbs=job.with_verbs), counting.shards(job.db, job.due)
        )
        for corpus in job.due:
            counting.store_corpus(job.db, corpus, analyses, vocabulary)
            yield


def count_frequencies(job: Job) -> None:
    import polars as pl

    from pylex.text import script

    job.db.replace("tags", pl.DataFrame(table("tags")).with_row_index("tag_id"))
    folds = pl.DataFrame([script.character_folds()], ["written", "folded"], orient="row")
    job.db.replace("script_folds", folds)
    job.db.rebuild("words/region_words")


def list_regional_words(job: Job) -> None:
    from pylex.discovery import regional

    regional.list_regional_words(job.db, job.shared.contrasts())


def place_by_cosine(job: Job) -> None:
    from pylex.placing import stage as placing

    placing.place_by_cosine(job.db)


def filter_frames(job: Job) -> None:
    from pylex.verbs import frames

    frames.build(job.db)


def fit_ranker(job: Job) -> None:
    from pylex.evaluation import gold
    from pylex.placing import stage as placing

    placing.store_ranker(job.db, job.shared.attested(), unseen=gold.built_in("gold_words")["word"].to_list())


def compare_regions(job: Job) -> None:
    from pylex.placing import stage as placing
    from pylex.regions import stage as regions
    from pylex.regions.style import Meanings

    db, attested = job.db, job.shared.attested()
    meanings = Meanings.of(attested)
    regions.store_similar_words(db, meanings)
    regions.store_equivalents(db, meanings, job.shared.contrasts())
    regions.store_differences(db, attested, partial(placing.subclass_by_context, db, attested))


def propose_links(job: Job) -> None:
    concept_store.propose(job.db)


def fit_verb_classes(job: Job) -> None:
    from pylex.evaluation import gold
    from pylex.verbs import stage as verbs

    job.db.delete("stages", stage="verb scores")  # its stored runs go with the old classes
    verbs.fit(job.db, job.shared.attested(), unseen=gold.built_in("gold_verbs")["verb"].to_list())


def place(job: Job) -> None:
    from pylex.placing import stage as placing

    job.shared.release_attested()  # the stages that use it are declared earlier, and so have started
    changed = None
    if job.before is not None:
        pairs = set(map(tuple, inputs.accepted(job.db))) ^ set(map(tuple, job.before))
        changed = sorted({word for word, _ in pairs})
    placing.place(job.db, changed if changed and len(changed) <= FEW_DECISIONS else None)


def score_placements(job: Job) -> None:
    from pylex.evaluation import placement

    placement.run(job.db)


def score_verbs(job: Job) -> None:
    from pylex.evaluation import treebanks, verb_classes

    verb_classes.run(job.db)
    treebanks.run(job.db)


def score_coverage(job: Job) -> None:
    from pylex.evaluation import coverage

    coverage.run(job.db)


def write_cilin(job: Job) -> None:
    from pylex.output.exports import cilin as cilin_file

    with folder.signing(job.path) as draft:
        cilin_file.write(job.shared.export(), draft)


def write_table(job: Job) -> None:
    from pylex.output.exports import tsv

    tsv.write(job.shared.export(), job.path)


def write_browser_data(name: str, job: Job) -> None:
    from pylex.output import pages

    pages.browser_data(job.db, job.path, name)


def write_browser(job: Job) -> None:
    from pylex.output import pages

    pages.browser(job.db, job.path)


def write_placement_report(job: Job) -> None:
    from pylex.output import pages

    pages.placement_report(job.db, job.path)


def write_verb_report(job: Job) -> None:
    from pylex.evaluation import gold
    from pylex.output import pages

    pages.verb_report(job.db, gold.load(job.db, "gold_verbs"), job.path)


def write_index(job: Job) -> None:
    from pylex.output import pages

    pages.index(job.db, job.path)
