"""How much of the gold lists the lexicon holds: regional words, their entries, and their equivalents."""

from pylex.database.connection import Database
from pylex.evaluation import gold


def run(db: Database) -> None:
    db.value("delete from results where experiment in ('regional-words', 'equivalents')")
    judged = gold.load(db, "gold_words")
    if not db.value("select count(*) from gold_words"):
        # The list that ships with pylex counts only with the words that these corpora use.
        tested = db.connection.sql("select region, word from test_ranks where test = 'gold'").pl()
        judged = judged.join(tested, on=["region", "word"], how="semi")
    db.append("evaluation/results", trials=db.frame("evaluation/coverage", judged=judged))
    equivalents = db.frame("evaluation/equivalents", gold=gold.load(db, "gold_equivalents"))
    db.append("evaluation/results", trials=equivalents)
