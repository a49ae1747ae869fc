"""给 as a preposition. People's Daily, which the tagger learnt from, calls it a verb in 提供资讯给旅客."""

from itertools import takewhile

import numpy as np

from pylex.corpus.tokens import Tokens
from pylex.text.closed_classes import closed_class
from pylex.text.tags import TAG

_REACH = 12  # tokens


def find(tokens: Tokens, tags: np.ndarray) -> np.ndarray:
    """The tokens of 给 that are tagged as verbs, though another verb of their clause is the predicate."""
    words, types = tokens.words, tokens.types
    auxiliaries = closed_class("modal") | closed_class("clause_verb") | {"是", "有", "没有"}

    def has_predicate(span: range) -> bool:
        clause = takewhile(lambda token: tags[token] != TAG["punctuation"] and types[token] != 0, span)
        return any(tags[token] == TAG["verb"] and words[types[token]] not in auxiliaries for token in clause)

    def is_coverb(token: int) -> bool:
        sides = range(token - 1, token - _REACH, -1), range(token + 1, token + _REACH)
        return words[types[token + 1]] not in closed_class("aspect") and any(map(has_predicate, sides))

    at = np.flatnonzero((tags == TAG["verb"]) & (tokens.lengths == 1))
    gives = [number for number in np.unique(types[at]).tolist() if words[number] == "给"]
    return np.array(list(filter(is_coverb, at[np.isin(types[at], gives)].tolist())), np.int64)
