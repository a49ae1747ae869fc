"""Characters that are verbs elsewhere, but here are part of a name."""

import numpy as np

from pylex.corpus.tokens import Tokens
from pylex.text.tags import TAG

_SOUNDS = frozenset("拉勒塔格卡克塞普特尔斯德维布阿伯罗马巴尼亚纳萨姆伊洛瓦兹夫·")  # of foreign names
_PLACES = frozenset("站道")
_DOUBTED = _SOUNDS | _PLACES
_AFTER_VERB = frozenset("上回稳在到出起了着")


def inside(tokens: Tokens, tags: np.ndarray) -> np.ndarray:
    """The tokens tagged as verbs that continue a name: 拉 in 阿 拉 伯, and 站 in 虹桥 站 的."""
    words, types = tokens.words, tokens.types
    at = np.flatnonzero((tags == TAG["verb"]) & (tokens.lengths == 1))
    doubted = [number for number in np.unique(types[at]).tolist() if words[number] in _DOUBTED]

    def is_inside(token: int) -> bool:
        before, word, after = (words[types[token + offset]] for offset in (-1, 0, 1))
        if word in _PLACES:
            return tags[token - 1] == TAG["name"] and after[:1] not in _AFTER_VERB
        return before[-1:] in _SOUNDS or after[:1] in _SOUNDS

    return np.array(list(filter(is_inside, at[np.isin(types[at], doubted)].tolist())), np.int64)
