"""Judging strings as words, names or phrases, and what that means for segmentation."""

from collections.abc import Set

import numpy as np
import polars as pl

from pylex.corpus import tagger
from pylex.corpus.segmenter import dictionary_tag, is_name_tag
from pylex.corpus.tokens import Tokens, is_chinese
from pylex.discovery import features, model, spelling
from pylex.discovery.features import KINDS, NAME, PHRASE, WORD, Candidates
from pylex.discovery.strings import MIN_FREQUENCY, Strings, collect
from pylex.discovery.word_lists import WordLists, hidden
from pylex.text.closed_classes import closed_class

MIN_WORDHOOD = 0.85  # a false word costs a reader more than a missed one
MIN_COMPOUND_WORDHOOD = 0.97
MIN_TO_JOIN = 0.7  # the probability that a run is a name
MIN_TO_SPLIT = 0.4  # the probability that a token is a phrase
SCHEMA = pl.Schema(
    {
        "word": pl.String(),
        "kind": pl.String(),
        "wordhood": pl.Float32(),
        "is_joined": pl.Boolean(),
        "pieces": pl.List(pl.String),
    }
)


def judge(shards: list[Tokens], lists: WordLists) -> pl.DataFrame:
    """Rows of `word_kinds` for the strings of these shards that are not in the thesaurus."""
    strings, known = collect(shards), lists.thesaurus
    is_rare = _is_plain(strings) & (strings.frequency < MIN_FREQUENCY)
    rare = [strings.texts[i] for i in np.flatnonzero(is_rare)]
    judged = _split_rare([text for text in rare if text not in known], known)
    if found := candidates(strings, known):
        chances = model.load().chances(found.texts, found.behaviour | spelling.describe(found, lists))
        judged = pl.concat([decide(found, chances, lists), judged])
    return _split_again(judged).sort("word")


def candidates(strings: Strings, known: Set[str]) -> Candidates | None:
    """The frequent strings whose kind matters: tokens outside the thesaurus, and runs that may be joined."""
    chosen = np.flatnonzero(_is_plain(strings) & (strings.frequency >= MIN_FREQUENCY))
    if not len(chosen):
        return None
    is_run = chosen >= strings.types
    is_known = np.array([strings.texts[i] in known for i in chosen])
    is_name = np.array([i < strings.types and is_name_tag(dictionary_tag(strings.texts[i])) for i in chosen])
    listed_kinds = np.select([is_known & ~is_name, is_name & ~is_known, is_run], [WORD, NAME, PHRASE], -1)
    found = features.describe(strings, chosen, listed_kinds)
    return found.only(found.can_join | (found.has_token & ~is_known))


def decide(found: Candidates, chances: np.ndarray, lists: WordLists) -> pl.DataFrame:
    """Rows of `word_kinds`, from each candidate's probabilities of KINDS. A doubtful cut is left as it is."""
    listed = np.array([_listed_kind(text, lists) for text in found.texts])
    is_syntax = np.array(list(map(_is_syntax, found.parts, chances[:, WORD])))
    needed = np.array([_wordhood_needed(text, lists) for text in found.texts])
    guessed = np.select(
        [is_syntax, chances[:, WORD] >= needed, chances[:, NAME] >= 0.5], [PHRASE, WORD, NAME], PHRASE
    )
    kind = np.where(listed >= 0, listed, guessed)
    # A judge's word or name stays whole, but a judge's phrase is split only if the model agrees.
    is_split = found.has_token & (kind == PHRASE) & (is_syntax | (chances[:, PHRASE] >= MIN_TO_SPLIT))
    chances = np.where(listed[:, None] >= 0, np.eye(len(KINDS))[listed], chances)
    # A long name is mostly made of words, which are worth counting: 台北 车站.
    is_short = np.array([len(text) <= 3 for text in found.texts])
    is_joined = found.can_join & ((kind == WORD) | (is_short & (chances[:, NAME] >= MIN_TO_JOIN)))
    columns = {
        "word": found.texts,
        "kind": pl.Series(KINDS)[kind],
        "wordhood": chances[:, WORD],
        "is_joined": is_joined,
        "pieces": [
            list(parts) if splits else None for parts, splits in zip(found.parts, is_split, strict=True)
        ],
    }
    return pl.DataFrame(columns, SCHEMA).filter(is_joined | found.has_token)


def _wordhood_needed(text: str, lists: WordLists) -> float:
    """Terms such as 郊野公园 behave just as stock phrases such as 干部队伍 do, so both are doubted."""
    is_doubted = len(text) > 3 and text not in lists.common and text not in lists.linked
    return MIN_COMPOUND_WORDHOOD if is_doubted else MIN_WORDHOOD


def _is_syntax(parts: tuple[str, str], wordhood: float) -> bool:
    """Dictionaries list 这种 and 最大, but the grammar needs their function words as tokens."""
    return parts[0] in closed_class("opens_phrase") and (
        wordhood < 0.7 or dictionary_tag("".join(parts)) in ("r", "m", "mq", "d", "a")
    )


def _listed_kind(text: str, lists: WordLists) -> int:
    """The kind that the thesaurus or a judge gives, which overrules the model; otherwise -1."""
    kind = "word" if text in lists.thesaurus else lists.judged.get(text) or lists.judged.get(hidden(text))
    return {"word": WORD, "name": NAME, "phrase": PHRASE, "fragment": PHRASE}.get(kind or "", -1)


def _is_plain(strings: Strings) -> np.ndarray:
    is_plain = is_chinese(strings.texts) & (strings.lengths > 1)
    is_plain[: strings.types] &= ~tagger.is_numeric(strings.texts[: strings.types])
    return is_plain


def _split_rare(texts: list[str], known: Set[str]) -> pl.DataFrame:
    """A long token too rare to judge is a free phrase if it falls into two known words."""
    found = []
    for text in texts:
        cuts = [at for at in range(2, len(text) - 1) if text[:at] in known and text[at:] in known]
        if cuts and not tagger.shape(text).startswith(("i/", "nr", "ns")):
            found.append((text, "phrase", 0.0, False, [text[: cuts[0]], text[cuts[0] :]]))
    return pl.DataFrame(found, SCHEMA, orient="row")


def _split_again(judged: pl.DataFrame) -> pl.DataFrame:
    """Split the pieces that are phrases themselves."""
    splits = dict(judged.drop_nulls("pieces").select("word", "pieces").iter_rows())

    def pieces(word: str) -> list[str]:
        return [part for piece in splits[word] for part in pieces(piece)] if word in splits else [word]

    return judged.with_columns(
        pl.Series("pieces", [pieces(w) if w in splits else None for w in judged["word"]], SCHEMA["pieces"])
    )
