"""Every accuracy figure of docs/figures.md: python tests/benchmarks/accuracy.py DATA [FOLDER]

DATA holds news/, gold/, treebanks/ and segmentation/. The lexicons and their reports are left in FOLDER.
"""

import os
import shutil
import sys
import tempfile
from itertools import accumulate, pairwise
from pathlib import Path

import rjieba
from harness import DAILY, add_news, pylex, report

from pylex import Lexicon
from pylex.text.script import fold

TOPS = ["top-1", "top-5"]
LEVELS = ["subclass", "head"]
TYPES = ["type-precision", "type-recall"]
VERB_CLASSES = [
    *(
        ("verb-senses", ["lexicon", "shuffled"], [measure])
        for measure in ("pseudo-verbs-in-both", "polysemous-in-several", "one-subclass-in-one")
    ),
    (
        "frequent-verbs",
        ["rich-main", "rich-main-same-sizes", "rich", "rich-same-sizes", "frames"],
        ["pair-share"],
    ),
]


def scores(name, wanted, *gold):
    """Build the lexicon `name`, and print the wanted measures of each experiment and condition."""
    pylex("build", "--db", name, "--out", f"{name}-reports")
    found = {row[:3]: row for row in Lexicon(name).evaluate(gold, out=f"{name}-reports").rows()}
    print(f"\n{name}")
    for experiment, conditions, measures in wanted:
        for condition in conditions:
            rows = [found[experiment, condition, measure] for measure in measures]
            report(f"{experiment} {condition} ({rows[0][-1]})", *(f"{row[2]} {row[3]:.3f}" for row in rows))


def segmentation(file):
    """Word F1 of a lexicon that has only this text, and of plain rjieba."""
    gold = [line.split() for line in file.read_text(encoding="utf-8-sig").splitlines() if line.split()]
    Path("raw.txt").write_text("".join("".join(words) + "\n" for words in gold), encoding="utf-8")
    lexicon = Lexicon(f"{file.stem}.duckdb")
    lexicon.add("raw.txt", region="XX", input_format="raw")
    lexicon.build(counts_only=True)
    ours = lexicon.sql(
        """select list(word order by position) from tokens join words using (word_id)
        join sentences using (sentence_id) group by line order by line"""
    )
    plain = [rjieba.cut(fold("".join(words))) for words in gold]
    truth, *found = map(spans, (gold, ours.to_series().to_list(), plain))
    f1 = [2 * len(truth & guess) / (len(truth) + len(guess)) for guess in found]
    report(f"segmentation {file.stem}", f"word F1 {f1[0]:.3f}", f"rjieba {f1[1]:.3f}")


def spans(lines):
    return {
        (n, *span)
        for n, words in enumerate(lines)
        for span in pairwise(accumulate(map(len, words), initial=0))
    }


def main(data):
    for file in sorted(data.glob("segmentation/*.txt")):
        segmentation(file)
    methods = [
        f"{method}-{level}" for method in ("hybrid", "cosine", "cosine-duplicates") for level in LEVELS
    ]
    pylex("add", DAILY, "--region", "CN", "--db", "daily")
    scores("daily", [("held-out-placement", methods, [*TOPS, "top-10"])])

    add_news(sorted(data.glob("news/*.gz")), "--db", "news")
    wanted = [
        ("gold-placement", methods, [*TOPS, "top-10"]),
        ("held-out-placement", methods[:2], TOPS),
        ("judged-placement", methods[:2], TOPS),
        ("held-out-groups", ["hybrid"], TOPS),
        ("inherited-placement", methods[:2], TOPS),
        ("regional-words", ["listed", "entered"], ["precision", "recall"]),
        ("equivalents", ["mainland"], TOPS),
        *VERB_CLASSES,
        (
            "verb-clustering",
            ["rich-26", "rich-26-same-sizes", "frames-26", "frames-26-same-sizes"],
            ["f", "pair-share"],
        ),
        ("polysemy", ["score", "word-length"], ["roc-auc"]),
    ]
    lists = data / "gold/regional-words.tsv", data / "gold/equivalents.tsv"
    scores("news", wanted, *lists)
    shutil.copy("news", "bare")
    for name in ("core", "opencc"):
        pylex("dictionary", "remove", name, "--db", "bare")
    scores("bare", [row for row in wanted if row[0] in ("gold-placement", "equivalents")], *lists)

    add_news(sorted(data.glob("news/*.gz")), "--db", "both")
    pylex("add", DAILY, "--region", "CN", "--domain", "general", "--db", "both")
    routes = ["gold-tags", "raw-text"]
    wanted = [
        ("frames", [*routes, "commonest-frame"], ["exact-frame"]),
        ("frames", [f"{route}-{step}" for route in routes for step in ("unfiltered", "filtered")], TYPES),
    ]
    # The cascade was developed on the training file.
    scores(
        "both",
        wanted,
        *(file for file in sorted(data.glob("treebanks/*.conllu")) if "train" not in file.name),
    )


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path([*sys.argv, scratch][2])
        folder.mkdir(exist_ok=True)
        os.chdir(folder)
        main(data)
