"""pylex beside its peers: python tests/benchmarks/speed.py DATA [PART...]

DATA holds news/. The parts are fuzzy, counting and news; scale and huge-file run only when named.
Counting needs Rscript with quanteda on the PATH.
"""

import gzip
import os
import random
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import skfuzzy
from harness import DAILY, add_news, pylex, report, run

from pylex import Lexicon, parallel
from pylex.verbs import fuzzy

HERE = Path(__file__).parent.resolve()
LIMIT = ["--memory-limit", "4GB"]


def compare(name, ours, theirs):
    report(name, ours, f"peer {theirs}", f" {theirs.seconds / ours.seconds:.1f} times as fast")


def seconds(function, *arguments, **settings):
    start = time.perf_counter()
    function(*arguments, **settings)
    return time.perf_counter() - start


def time_fuzzy(_):
    for n in (2000, 20_000):
        points = np.random.default_rng(0).dirichlet(np.full(137, 0.1), n)
        start = fuzzy.random_start(points, 94, np.random.default_rng(1))
        with parallel.computing():
            ours = min(seconds(fuzzy.run, points, start, 1.3, tolerance=0, iterations=50) for _ in range(3))
        theirs = min(
            seconds(skfuzzy.cmeans, points.T, 94, 1.3, 0, 50, init=start.T.astype(float)) for _ in range(3)
        )
        report(
            f"fuzzy k-means, {n} x 137, k = 94",
            f"{ours:.3f} s",
            f"peer {theirs:.3f} s",
            f" {theirs / ours:.1f} times as fast",
        )


def time_counting(_):
    if not shutil.which("Rscript"):
        sys.exit("Counting needs Rscript with quanteda, such as conda-forge's r-quanteda.")
    lines = DAILY.read_text(encoding="utf-8").splitlines() * 10
    random.Random(0).shuffle(lines)
    Path("tagged.txt").write_text("\n".join(lines), encoding="utf-8")
    ours = pylex("add", "tagged.txt", "--region", "CN") + pylex("build", "--counts-only")
    compare(
        "11M tagged tokens to stored counts", ours, run("Rscript", HERE / "peer_quanteda.R", "tagged.txt")
    )


def time_news(files):
    added, built = add_news(files), pylex("build")
    compare("add and build the news", added + built, run(sys.executable, HERE / "peer_word2vec.py", *files))
    report("  of which add", added)
    describe()
    report("build with nothing changed", pylex("build"))
    pylex("accept", "组屋", "Bn03", "--region", "SG")
    cost = pylex("build")
    report("build after one decision", cost, f"{cost.seconds / built.seconds:.2f} of a build")
    Path("more.txt").write_text(
        re.sub(r"/\w+ *", "", DAILY.read_text(encoding="utf-8"))[:307_000], encoding="utf-8"
    )
    cost = pylex("add", "more.txt", "--region", "CN", "--domain", "general") + pylex("build")
    report("add and build 1% more text", cost, f"{cost.seconds / built.seconds:.2f} of a build")

    def fastest(runner, *command):
        return f"{min(runner(*command).seconds for _ in range(5)):.2f} s"

    report("python -c 'import duckdb, click'", fastest(run, sys.executable, "-c", "import duckdb, click"))
    for command in [
        ["sql", "from keywords('HK') limit 20"],
        ["show", "組屋"],
        ["show", "打击"],
        ["concordance", "的士"],
        ["status"],
    ]:
        report(" ".join(command), fastest(pylex, *command))
    words = Lexicon().sql(
        "select distinct word from word_frequencies where frequency >= 10 order by word limit 20000"
    )
    words.write_csv("words.csv")
    for command in [
        "classify 強積金 --region HK",
        "classify --words words.csv --region HK --format csv",
        "cluster --k 94",
        "review export queue.csv",
        *(f"export {kind} exported" for kind in ("cilin", "solr", "jieba", "lmf")),
        "build --starter --db starter.duckdb",
    ]:
        report(command, pylex(*command.split()))


def time_scale(files):
    small = add_news(files, *LIMIT, "--db", "small") + pylex("build", *LIMIT, "--db", "small")
    report("the news", small)
    for file in files:
        grow(file, Path(file.stem))
    large = add_news([Path(file.stem) for file in files], *LIMIT) + pylex("build", *LIMIT)
    report("ten times the news", large, f"{large.seconds / small.seconds:.1f} times as long")
    describe()


def time_huge_file(files):
    for file in files:
        grow(file, Path("huge.txt"))
    report(
        "ten times the news, in one file",
        pylex("add", "huge.txt", "--region", "CN", *LIMIT) + pylex("build", *LIMIT),
    )
    describe()


def grow(file, target):
    """Append ten versions of a text. Each recombines its clauses, and coins words by swapping characters."""
    text = gzip.decompress(file.read_bytes()).decode()
    clauses = re.findall(r"[^，。\n]*[，。\n]+", text)
    characters = [character for character, _ in Counter(text).most_common(3000)[300:]]
    with target.open("a", encoding="utf-8") as out:
        for seed in range(10):
            chance = random.Random(seed)
            swapped = chance.sample(characters, 500)
            version = "".join(chance.sample(clauses, len(clauses)))
            out.write(version.translate(dict(zip(map(ord, swapped), swapped[::-1], strict=True))))


def describe():
    lexicon = Lexicon()
    tokens, words = lexicon.sql("select count(*), count(distinct word_id) from tokens").row(0)
    report(
        "  the lexicon",
        f"{tokens:,} tokens",
        f"{words:,} words",
        f"{lexicon.path.stat().st_size / tokens:.1f} bytes a token",
    )


if __name__ == "__main__":
    news = sorted(Path(sys.argv[1]).resolve().glob("news/*.gz"))
    for part in sys.argv[2:] or ["fuzzy", "counting", "news"]:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            globals()[f"time_{part.replace('-', '_')}"](news)
