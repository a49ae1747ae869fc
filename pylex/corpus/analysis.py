"""The analysis of one shard: a pure function, so that any executor can run it."""

from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pylex.corpus import coverbs, names, recutting, segmenter, tagger, word_odds
from pylex.corpus.tokens import Tokens
from pylex.syntax import cascade, letters
from pylex.syntax.cascade import Uses
from pylex.syntax.grammar import HEADS
from pylex.syntax.trees import Tree
from pylex.text import tags
from pylex.text.tags import TAG, TAGS, UNTAGGED

WINDOW = 5  # positions skip this many between sentences, so that no window spans two


@dataclass(frozen=True)
class Dictionary:
    """What the user and discovery add to the segmenter's own dictionary."""

    own_words: tuple[str, ...] = ()
    joins: list[str] = field(default_factory=list)  # the surest first
    splits: dict[str, list[str]] = field(default_factory=dict)
    # The last two hold only words that are new to the tagger.
    kinds: dict[str, str] = field(default_factory=dict)  # "word", "name" or "noun"
    verb_shares: dict[str, float] = field(default_factory=dict)  # of a word's glosses, those that say "to …"


@dataclass(frozen=True)
class Analysis:
    """Words are indices into `words` and `spellings`, and positions count from 0."""

    words: list[str]
    spellings: list[str]
    tokens: dict[str, np.ndarray]  # position, sentence_id, start, word, tag_id
    uses: dict[str, np.ndarray | pa.Array]  # sentence_id, start, frame, markers, verb and HEADS (-1 if none)


def first_cut(shard: pa.Table, own_words: tuple[str, ...] = ()) -> Tokens:
    texts, lengths = shard["text"].combine_chunks(), shard["lengths"].combine_chunks()
    if own_words:
        lengths = pc.if_else(
            shard["is_raw"].combine_chunks(), segmenter.cut(texts.to_pylist(), own_words), lengths
        )
    return Tokens.of(texts, lengths)


def analyse(dictionary: Dictionary, shard: pa.Table, *, with_verbs: bool = True) -> Analysis:
    """Final tokens, tags and, if asked for, verb uses for rows of the `sentences` table."""
    tokens = first_cut(shard, dictionary.own_words)
    is_raw = shard["is_raw"].to_numpy()
    if is_raw.any():
        tokens = _final_cut(tokens, dictionary, is_raw)
    token_tags = _tags(tokens, shard, dictionary if shard["tagset"].null_count else Dictionary())
    sentence_id = shard["sentence_id"].to_numpy()[tokens.sentence]
    ends = tokens.lengths.cumsum(dtype=np.int32)
    start = (
        ends - tokens.lengths - np.append(np.int32(0), ends[tokens.is_break]).take(tokens.sentence)
    ).astype(np.uint16)
    is_blank = tokens.is_space | tokens.is_break
    position = np.cumsum(~is_blank + WINDOW * tokens.is_break) - 1
    columns = {
        "position": position,
        "sentence_id": sentence_id,
        "start": start,
        "word": tokens.types,
        "tag_id": token_tags,
    }
    kept = np.flatnonzero(~is_blank)
    stored = {name: values.take(kept) for name, values in columns.items()}
    if not with_verbs:
        return Analysis(tokens.words, tokens.spellings, stored, {})

    token_letters = letters.spell(tokens.words, tokens.types, token_tags)
    uses = cascade.find_uses(token_letters, tokens.words, tokens.types)
    if shard["heads"].null_count < len(shard):
        uses = _with_trees(uses, tokens, token_tags, shard)
    is_mark = is_blank | (token_tags == TAG["punctuation"])
    head_words = np.where(is_mark, -1, tokens.types).take(uses.heads)  # -1 takes the last line break
    found = {
        "sentence_id": sentence_id[uses.verbs],
        "start": start[uses.verbs],
        "frame": uses.frames,
        "clarity": uses.clarity,
        "markers": letters.markers(tokens.words, tokens.types, token_letters, uses.verbs),
        "verb": tokens.types[uses.verbs],
    }
    return Analysis(
        tokens.words, tokens.spellings, stored, found | dict(zip(HEADS, head_words.T, strict=True))
    )


def _final_cut(tokens: Tokens, dictionary: Dictionary, is_raw: np.ndarray) -> Tokens:
    pieces = recutting.pieces(tokens.word_array, dictionary.verb_shares.__contains__)
    own = set(dictionary.own_words)
    unjudged = {
        word: parts for word, parts in pieces.items() if word not in dictionary.kinds and word not in own
    }
    tokens = recutting.mend_overlaps(tokens, is_raw, own)
    return tokens.split(unjudged | dictionary.splits, is_raw).join(dictionary.joins, is_raw)


def _tags(tokens: Tokens, shard: pa.Table, dictionary: Dictionary) -> np.ndarray:
    """The user's tags where there are any that pylex knows, and the tagger's elsewhere."""
    given = np.where(tokens.is_break, TAG["punctuation"], UNTAGGED).astype(np.uint8)
    for tagset in pc.unique(shard["tagset"]).drop_null().to_pylist():
        is_tagged = pc.and_(pc.equal(shard["tagset"], tagset), pc.is_valid(shard["tags"])).fill_null(False)
        encoded = (
            pc.split_pattern(shard["tags"].filter(is_tagged).combine_chunks(), " ")
            .flatten()
            .dictionary_encode()
        )
        ours = np.array([tags.translate(tagset, tag) for tag in encoded.dictionary.to_pylist()], np.uint8)
        given[is_tagged.to_numpy()[tokens.sentence] & ~tokens.is_break] = ours[encoded.indices.to_numpy()]
    if "jieba" in pc.unique(shard["tagset"]).to_pylist():  # its x is also for words that it does not know
        is_word = np.fromiter((word[:1].isalnum() for word in tokens.words), bool).take(tokens.types)
        given[is_word & (given == TAG["punctuation"])] = UNTAGGED
    given[tokens.is_space] = TAG["punctuation"]
    if (given != UNTAGGED).all():
        return given

    odds = word_odds.of(tokens.words, dictionary.kinds, dictionary.verb_shares)
    guessed = tagger.load().tag(tokens.words, odds, tokens.types)
    guessed[names.inside(tokens, guessed)] = TAG["name"]
    guessed[coverbs.find(tokens, guessed)] = TAG["preposition"]
    return np.where(given == UNTAGGED, guessed, given)


def _with_trees(uses: Uses, tokens: Tokens, token_tags: np.ndarray, shard: pa.Table) -> Uses:
    """Replace the cascade's uses in every sentence that has a tree."""
    has_tree = pc.is_valid(shard["heads"]).to_numpy()
    firsts = np.append(0, np.flatnonzero(tokens.is_break) + 1)[:-1][has_tree].tolist()
    parsed = shard.filter(has_tree)
    words = [tokens.words[number] for number in tokens.types.tolist()]
    tag_names = [TAGS[number] for number in token_tags.tolist()]
    verbs, frames, heads = [], [], []
    for first, arcs, relations in zip(
        firsts, parsed["heads"].to_pylist(), parsed["relations"].to_pylist(), strict=True
    ):
        span = slice(first, first + len(arcs))
        for verb, frame, found in Tree.of(
            words[span], tag_names[span], [arc - 1 for arc in arcs], relations.split()
        ).uses():
            verbs.append(first + verb)
            frames.append(frame)
            heads.append([first + found[name] if name in found else -1 for name in HEADS])
    is_kept = ~has_tree[tokens.sentence[uses.verbs]]
    return Uses(
        np.append(uses.verbs[is_kept], np.array(verbs, np.int32)),
        pa.concat_arrays([uses.frames.filter(is_kept), pa.array(frames, pa.string())]),
        np.vstack([uses.heads[is_kept], np.array(heads, np.int32).reshape(-1, len(HEADS))]),
        np.append(uses.clarity[is_kept], np.ones(len(verbs), np.float32)),
    )
