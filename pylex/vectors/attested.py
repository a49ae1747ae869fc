"""One reading of every attested word's contexts, shared by the stages that fit models to them."""

from pylex.corpus import usage
from pylex.database.connection import Database, Row
from pylex.learning import matrices
from pylex.vectors.contexts import Contexts
from pylex.vectors.space import Columns, Space, Vectors


class Attested:
    """The words that the corpora use often enough, with their contexts in each region and in all."""

    def __init__(self, db: Database, corpora: list[Row]) -> None:
        self.corpora = corpora
        rows = db.frame("vectors/attested_words")
        self.vocabulary = db.frame("vectors/context_words")
        self.columns = Columns.of(self.vocabulary)
        self.uses = usage.sample(db, corpora, rows, usage.affordable_cap(rows["frequency"].to_numpy()))
        self.contexts = Contexts.of(rows, self.uses, self.columns)
        self.words = rows["word"].unique().sort().to_list()
        counts, self.totals = self.contexts.pooled(self.words)
        self.space = Space.fit(self.columns, counts)
        self.vectors = self.space.vectors(counts)

    def vectors_of(self, words: list[str]) -> Vectors:
        return self.vectors.or_blank(matrices.positions(words, self.words))
