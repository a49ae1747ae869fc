"""What the spaces in Chinese text mean: words, pauses, or only wide printing."""

import re

import polars as pl

from pylex.reading.account import Account
from pylex.text.script import HAN, HAN_RUN, fold_all

CHARACTER = f"[{HAN}]"
_GLUED_MARK = f"{CHARACTER}[，。！？；]|[，。]{CHARACTER}"
_GAP = rf"{CHARACTER}\s+{CHARACTER}"
_FOUR_APART = f"(?:^|[^{HAN}]){CHARACTER}(?:[ \u3000]{CHARACTER}){{3}}(?:[^{HAN}]|$)"
_SPACED_RUN = re.compile(f"(?<!{CHARACTER}){CHARACTER}(?:[ \u3000]{CHARACTER}){{3,}}(?!{CHARACTER})")
_PRINTED_SPACE = re.compile(
    r"(?<=[^\x00-\x7f])\s|(?<=\S)\s(?=[^\x00-\x7f])|(?<=(?<![!-~])[!-~]) (?=[!-~](?![!-~]))"
)
_MOST_PHRASES = 0.25  # the share of tokens that the segmenter may cut further, if they are words
_WORD, _WIDE = f"{CHARACTER}{{1,4}}", r"[^\x00-\x7f]"
# Other ways to part tokens: what shows each, what to replace, and with what.
_PARTINGS = {
    "no space after a tag in brackets": (
        rf"(?:{_WORD}\([A-Z][A-Za-z_2]{{0,2}}\)){{3}}",
        rf"(\([A-Z]\w*\))({_WIDE}|\w)",
        "$1 $2",
    ),
    "no space after a tag": (f"(?:{_WORD}/[a-z]{{1,3}}){{3}}", f"(/[a-z]+)({_WIDE})", "$1 $2"),
    "a space before each tag": (f"(?:{_WORD} /[A-Za-z]+ +){{2}}", r"(\S) (/[A-Za-z])", "$1$2"),
    "slashes": (f"(?:{_WORD} ?/ ?){{3}}{_WIDE}", rf"({_WIDE}) ?/|/({_WIDE}|\s|$)", "$1 $2"),
}


def respace(texts: pl.Series, sample: pl.Series, account: Account) -> pl.Series | None:
    """The lines with spaces between their tokens, if most part them in another way, as in 他/买/了/书."""
    if not sample.str.contains_any(["/", "("]).any():
        return None
    sample = sample.filter(sample.str.contains(CHARACTER))
    for name, (sign, old, new) in _PARTINGS.items():
        if sample.str.contains(sign).sum() > 0.5 * len(sample):
            account.note("between tokens", name)
            return texts.str.replace_all(old, new)
    return None


def segmented_lines(texts: pl.Series, sample: pl.Series) -> pl.Series | None:
    """Which lines have spaces between their words, or None if the sample's spaces mean something else."""
    sample = sample.filter(sample.str.contains(CHARACTER))
    spaced = sample.filter(sample.str.contains(rf"{CHARACTER}\s+\S|\S\s+{CHARACTER}"))
    if spaced.is_empty() or len(spaced) < 0.1 * len(sample):
        return None
    is_raw, has_gap = _are_raw(spaced), spaced.str.contains(_GAP)
    if (is_raw & has_gap).sum() > 0.2 * int(has_gap.sum()) or (~is_raw & has_gap).sum() < 0.3 * len(spaced):
        return None
    return ~_are_raw(texts) if _are_words(" ".join(spaced.filter(~is_raw))) else None


def are_characters(tokens: pl.Series) -> bool:
    """Whether lists of tokens only spell their text out, as data for sequence labelling does."""
    sample = tokens.drop_nulls().head(300).cast(pl.List(pl.String))
    return _is_spelled_out(HAN_RUN.findall(" ".join(sample.list.join(" "))))


def close_up(texts: pl.Series, sample: pl.Series, account: Account) -> pl.Series:
    """Raw lines without the spaces of 市 政 府 宣 布, which would keep the segmenter from finding words."""
    if not sample.str.contains(_FOUR_APART).any():
        return texts
    account.note("spaces between characters", "removed")
    is_spelled_out = ~texts.str.contains(f"{CHARACTER}{{2}}") & texts.str.contains(_GAP)
    at = (is_spelled_out | texts.str.contains(_FOUR_APART)).arg_true()
    closed = [
        _PRINTED_SPACE.sub("", text)
        if is_whole
        else _SPACED_RUN.sub(lambda run: "".join(run[0].split()), text)
        for text, is_whole in zip(texts.gather(at), is_spelled_out.gather(at), strict=True)
    ]
    return texts.clone().scatter(at, closed)


def _are_raw(texts: pl.Series) -> pl.Series:
    """Lines whose stretches between spaces are too long for words, or hold their own punctuation."""
    found = texts.str.contains(f"{CHARACTER}{{5}}|{_GLUED_MARK}")
    suspects = texts.filter(found)
    tokens = suspects.str.count_matches(r"\S+")
    is_long = suspects.str.count_matches(CHARACTER) > 4.5 * tokens
    return found.scatter(found.arg_true(), is_long | (5 * suspects.str.count_matches(_GLUED_MARK) > tokens))


def _is_spelled_out(runs: list[str]) -> bool:
    return len(runs) >= 10 and sum(map(len, runs)) <= 1.03 * len(runs)


def _are_words(text: str) -> bool:
    runs = HAN_RUN.findall(text)
    mean = sum(map(len, runs)) / len(runs)
    if mean >= 3 or _is_spelled_out(runs):
        return False
    if mean < 2.2 and 30 * len(re.findall(r"\s[，。、]", text)) >= len(runs):
        return True
    # Chat has spaces for commas, and its clauses are as short as words. Only a dictionary tells them apart.
    import rjieba

    words = fold_all(runs[:1000])
    return sum(len(rjieba.cut(word)) > 1 for word in words) <= _MOST_PHRASES * len(words)
