"""How a string is built, and what the dictionaries say of it and its parts."""

from collections.abc import Iterable, Set

import numpy as np

from pylex.corpus import tagger
from pylex.corpus.segmenter import code_points, dictionary_tag, is_name_tag
from pylex.discovery.features import KINDS, NAME, WORD, Candidates, Features, evidence, named
from pylex.discovery.word_lists import WordLists
from pylex.learning import matrices
from pylex.text.closed_classes import closed_class
from pylex.text.tags import TAGS

_SEGMENTER_TAGS = {
    "noun": ["n"],
    "verb": ["v", "vn"],
    "modifier": ["a", "b", "z", "ad", "an"],
    "person": ["nr", "nrfg"],
    "foreign name": ["nrt"],
    "place": ["ns"],
    "body": ["nt"],
    "other name": ["nz"],
    "idiom": ["i"],
    "set phrase": ["l"],
    "abbreviation": ["j"],
    "time": ["t"],
    "number": ["m", "mq", "q"],
    "function word": ["r", "c", "d", "f", "s", "p"],
}


def describe(found: Candidates, lists: WordLists) -> Features:
    texts = found.texts
    firsts, lasts = (list(side) for side in zip(*found.parts, strict=True))
    length = np.fromiter(map(len, texts), np.int64)
    tags = np.array([dictionary_tag(text) for text in texts])
    features = {f"has {size} characters": np.minimum(length, 5) == size for size in range(2, 6)}
    features["segmenter lists it"] = ~np.char.startswith(tags, "+")
    features |= {f"segmenter's {name}": np.isin(tags, group) for name, group in _SEGMENTER_TAGS.items()}
    features |= _signs(texts, firsts, lasts, lists.thesaurus)
    features["tagger lists it"] = _among(texts, tagger.load().rows.keys())
    features |= named("tagged", TAGS, tagger.load().odds(texts))
    for side, parts in (("first part", firsts), ("last part", lasts)):
        features |= named(f"{side} tagged", TAGS, tagger.load().odds(parts))
        is_long = np.array([len(part) > 1 for part in parts])
        features[f"{side} is one character"] = ~is_long
        features[f"{side} is the segmenter's name"] = _among(parts, set(filter(_is_name, set(parts))))
        for name in ("thesaurus", "common", "proper"):
            features[f"{side} in {name}"] = is_long & _among(parts, getattr(lists, name))
    for name in ("common", "proper", "linked"):
        features[f"{name} is on"] = np.full(len(texts), bool(getattr(lists, name)))
        features[f"in {name}"] = _among(texts, getattr(lists, name))
    for name, words in (("word", lists.thesaurus | lists.common), ("name", lists.proper)):
        features[f"begins a listed {name}"] = _among(texts, {w[:-n] for w in words for n in (1, 2)})
        features[f"ends a listed {name}"] = _among(texts, {w[n:] for w in words for n in (1, 2)})
    return features | _by_listed_characters(texts, lists)


def marks(text: str) -> list[str]:
    """The names of the learnt character weights that apply to a string."""
    size = min(len(text), 4)
    found = [
        f"first {text[0]}",
        f"last {text[-1]}",
        f"first of {size} {text[0]}",
        f"last of {size} {text[-1]}",
    ]
    found += [f"length {size}", *(f"has {character}" for character in dict.fromkeys(text))]
    return found + ([f"opens {text[:2]}", f"closes {text[-2:]}"] if size == 4 else [])


def _among(texts: Iterable[str], words: Set[str]) -> np.ndarray:
    return np.array([text in words for text in texts], bool)


def _is_name(text: str) -> bool:
    return len(text) > 1 and is_name_tag(dictionary_tag(text))


def _signs(texts: list[str], firsts: list[str], lasts: list[str], known: Set[str]) -> Features:
    is_three = np.array([len(text) == 3 for text in texts])
    has_surname = _among((text[0] for text in texts), closed_class("surname"))
    return {
        "opens with a surname": has_surname,
        "surname and two characters": has_surname & is_three,
        "ends like an agency": _among((text[-1] for text in texts), closed_class("agency_suffix")),
        "opens like a phrase": _among(firsts, closed_class("opens_phrase")),
        "closes like a phrase": _among(lasts, closed_class("closes_phrase")),
        "closes with a direction": _among(lasts, closed_class("direction")),
        "doubles a word's first character": np.array(
            [t[0] == t[1] and t[1:] in known for t in texts]
        ),  # 局局长
    }


def _by_listed_characters(texts: list[str], lists: WordLists) -> Features:
    """Whether the other listed strings that share its characters are words or names."""
    kinds = dict.fromkeys(lists.thesaurus, WORD) | dict.fromkeys(lists.proper, NAME)
    kinds |= dict.fromkeys(lists.common, WORD)
    everything = texts + sorted(word for word in kinds.keys() - set(texts) if len(word) > 1)
    labels = np.array([kinds.get(text, -1) for text in everything])
    length = np.fromiter(map(len, everything), np.int64)
    characters = np.unique(code_points("".join(everything)), return_inverse=True)[1]
    ends, rows, width = length.cumsum(), np.arange(len(everything)), characters.max() + 1
    views = {
        "first character": (rows, characters[ends - length] + width * (length > 2)),
        "last character": (rows, characters[ends - 1] + width * (length > 2)),
        "every character": (np.repeat(rows, length), characters),
    }
    features: Features = {}
    for name, view in views.items():
        shares = evidence(matrices.count(*view, (len(rows), 2 * width)), labels)[: len(texts)]
        features |= named(f"{name} suits a", KINDS, shares)
    return features
