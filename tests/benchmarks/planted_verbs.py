"""Pseudo-verbs planted in the text of People's Daily: python tests/benchmarks/planted_verbs.py"""

import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from harness import DAILY, report

from pylex import Lexicon
from pylex.evaluation import pseudo_verbs

PAIRS = 40


def built(folder, name, text):
    (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    lexicon = Lexicon(folder / f"{name}.duckdb")
    lexicon.add(folder / f"{name}.txt", region="CN")
    lexicon.build(out=folder / name)
    return lexicon


def main(folder):
    text, random = DAILY.read_text(encoding="utf-8"), np.random.default_rng(0)
    verbs = built(folder, "plain", text).sql(
        "select verb, cluster from verbs where uses >= 100 order by verb"
    )
    tokens = np.array(text.split(" "), object)
    counts = Counter(tokens)
    candidates = np.flatnonzero([counts[f"{verb}/v"] >= pseudo_verbs.LEAST_USES for verb in verbs["verb"]])
    sources = verbs["verb"].to_numpy()[
        pseudo_verbs.pairs(candidates, verbs["cluster"].to_numpy(), random)[:PAIRS]
    ]
    # Characters that say nothing of the meaning, and that no two names share.
    names = [chr(0x3400 + 2 * n) + chr(0x3401 + 2 * n) for n in range(len(sources))]
    for name, pair in zip(names, sources, strict=True):
        places = [np.flatnonzero(tokens == f"{verb}/v") for verb in pair]
        for at in places:
            tokens[random.choice(at, min(map(len, places)) // 2, replace=False)] = f"{name}/v"
    lexicon = built(folder, "planted", " ".join(tokens))
    main_class = dict(lexicon.sql("select verb, cluster from verbs").rows())
    shares = lexicon.sql("select verb, cluster, membership from verb_memberships where run = 'build'").rows()
    enough = {(verb, cluster) for verb, cluster, share in shares if share >= pseudo_verbs.LEAST_SHARE}
    found = [
        all((name, main_class[verb]) in enough for verb in pair)
        for name, pair in zip(names, sources, strict=True)
        if main_class[pair[0]] != main_class[pair[1]]
    ]
    report(f"planted pseudo-verbs ({len(found)})", f"in both classes {np.mean(found):.3f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
