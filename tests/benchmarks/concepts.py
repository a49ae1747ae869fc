"""The figures on concepts: python tests/benchmarks/concepts.py DATA

Of the pairs in DATA/gold/equivalents.tsv, how many are linked in the Solr file of a lexicon without a corpus.
"""

import csv
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from harness import pylex, report

from pylex import Lexicon
from pylex.text.script import fold


def linked(lexicon, pairs):
    lexicon.export("solr", "synonyms.txt")
    rules = defaultdict(set)
    for number, rule in enumerate(fold(Path("synonyms.txt").read_text(encoding="utf-8")).splitlines()):
        for word in rule.split(", "):
            rules[word].add(number)
    hits = sum(any(rules[word] & rules[other] for other in others) for word, others in pairs)
    return f"{hits / len(pairs):.3f}"


def main(data):
    report("build without a corpus", pylex("build"))
    lexicon = Lexicon()
    with (data / "gold/equivalents.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    frequent = set(lexicon.sql("select region, word from reference_frequencies where frequency >= 10").rows())
    sets = defaultdict(list)
    for row in rows:
        word, regions = fold(row["word"]), row["region"].split("|")
        others = set(fold(row["mainland"]).split(",")) - {word}
        is_frequent = any((region, word) in frequent for region in regions) and any(
            ("CN", other) in frequent for other in others
        )
        for name in ["all", *["TW"] * ("TW" in regions), *["frequent"] * is_frequent] if others else []:
            sets[name].append((word, others))
    report("pairs", *(f"{name} {len(pairs)}" for name, pairs in sets.items()))
    # OpenCC is one of the list's sources, so the second line is the fair one.
    for condition, off in (
        ("default", None),
        ("without opencc", "opencc"),
        ("core", "cedict"),
        ("Cilin", "core"),
    ):
        if off:
            lexicon.dictionary_remove(off)
        report(condition, *(linked(lexicon, pairs) for pairs in sets.values()))


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main(data)
