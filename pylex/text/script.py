"""One identity for a word, whatever its script and width. Folding never changes a text's length."""

import re
from functools import cache, lru_cache

import opencc

from pylex.resources import table

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HAN_RUN = re.compile(f"[{HAN}]+")

_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ％＋－．／＆]+")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# Simplified text keeps these in 显著 and 乾县. OpenCC knows such words only in Traditional spelling.
_IN_BOTH_SCRIPTS = re.compile("[著乾]")
# Words that end in 著 in both scripts and that OpenCC would turn into 着.
_ENDS_IN_ZHU = re.compile("(?:[土专原卓译遗撰巨拙昭所编]|微知|明较|(?<![讨议谈争辩评])论)$")
# Where 著 can mean "written by": 鲁迅著, 鲁迅著《呐喊》, 鲁迅著的书.
_AFTER_AUTHOR = re.compile(f"著(?![{HAN}])|著[的有]")
_NAME_TAGS = ("nr", "ns", "nt")  # jieba takes many pen names for places
_VERB_ENDINGS = "望开向朝带跟靠穿"  # and verbs such as 张望 for names


@cache
def _converter(config: str) -> opencc.OpenCC:
    return opencc.OpenCC(config, include_tofu_risk_dictionaries=False)


def fold(text: str) -> str:
    """The Simplified, half-width form of text in either script or a mixture of both.

    A line that is one word gets that word's standard spelling.
    """
    folded = _simplify(_WIDE.sub(lambda match: match[0].translate(_NARROW), text))
    folded = _patch(folded, text)
    pattern, standard = _variants()
    lines = pattern.sub(lambda match: standard[match[0]], folded).split("\n")
    return "\n".join(map(standard.get, lines, lines))


def fold_all(words: list[str]) -> list[str]:
    """`fold` for many words in one call. No word may hold a line break."""
    return fold("\n".join(words)).split("\n") if words else []


def character_folds() -> tuple[str, str]:
    """The characters that folding changes out of context, and what each becomes, for SQL and the browser."""
    characters = [chr(code) for code in (*range(0x3400, 0xA000), *range(0xFF01, 0xFF5F))]
    changed = [pair for pair in zip(characters, fold_all(characters), strict=True) if pair[0] != pair[1]]
    return "".join(written for written, _ in changed), "".join(folded for _, folded in changed)


def ambiguous_characters() -> str:
    """The characters whose folding depends on the word that holds them, names aside."""
    pairs = (
        pair
        for row in table("variant_words")
        if row["scope"] == "text"
        for pair in zip(row["variant"], row["standard"], strict=True)
    )
    return "乾著藉覆徵瞭鍊畫蒐釐逕剋甦帳" + "".join(written for written, folded in pairs if written != folded)


def traditional(text: str) -> str:
    return _converter("s2t").convert(text)


def convert_all(words: list[str], config: str) -> list[str]:
    """Many words through one of OpenCC's conversions, such as `t2hk`. No word may hold a line break."""
    return _converter(config).convert("\n".join(words)).split("\n") if words else []


def regional_spellings(text: str) -> list[str]:
    return [_converter(config).convert(text) for config in ("s2hk", "s2tw")]


def count_han(text: str) -> int:
    return sum(map(len, HAN_RUN.findall(text)))


def _simplify(text: str) -> str:
    # OpenCC takes 么 for the Traditional form of 幺, but maps 麼 to 么.
    return _converter("tw2s").convert(_converter("hk2t").convert(text.replace("么", "麼")))


def _patch(folded: str, text: str) -> str:
    pieces, done = [], 0
    for match in _IN_BOTH_SCRIPTS.finditer(text):
        at = match.start()
        character = _in_context(folded[max(at - 2, 0) : at], match[0], folded[at + 1 : at + 3])
        if character == "着" and _AFTER_AUTHOR.match(text, at):
            start = max(at - 12, 0)
            before, written = (line[start:at].rpartition("\n")[2] for line in (folded, text))
            character = "著" if _ends_in_author(before, written) else character
        pieces += [folded[done:at], character]
        done = at + 1
    return "".join([*pieces, folded[done:]])


@lru_cache(maxsize=1 << 16)
def _in_context(before: str, character: str, after: str) -> str:
    if character == "著" and _ENDS_IN_ZHU.search(before):
        return character
    return _simplify(_converter("s2tw").convert(before + character + after))[len(before)]


@lru_cache(maxsize=1 << 16)
def _ends_in_author(before: str, written: str) -> bool:
    """Whether the text before 著 ends in an author, and so in nothing that the particle 着 could follow."""
    import rjieba

    *_, (word, tag) = [("", ""), *rjieba.tag(before.rstrip().removesuffix("等"))]
    if not word.isalpha():
        return False
    # Simplified text writes the particle 着, unless it was converted carelessly, as 随著 and 坐著 show.
    is_simplified = written == before != before.encode("cp950", "ignore").decode("cp950")
    if len(word) > 1 and tag.startswith(_NAME_TAGS) and word[-1] not in _VERB_ENDINGS:
        return not before.endswith("等") or is_simplified
    is_free = not before.endswith(("等", " ")) and rjieba.cut(before + "着")[-1] == "着"
    return is_simplified and is_free and tag[0] not in "vap"


@cache
def _variants() -> tuple[re.Pattern[str], dict[str, str]]:
    """The pattern of the variants that running text may hold, and the standard spelling of every variant.

    Most pairs of characters can meet across a word boundary, as in 全身分为. So a variant of scope `word`
    is folded only where it stands alone. For one of scope `text` the neighbours tell: 计画, but not 统计画面.
    """
    rows = table("variant_words")
    guarded = (
        row["variant"]
        + (f"(?<![{row['not_after']}]{row['variant']})" if row["not_after"] else "")
        + (f"(?![{row['not_before']}])" if row["not_before"] else "")
        for row in rows
        if row["scope"] == "text"
    )
    return re.compile("|".join(guarded)), {row["variant"]: row["standard"] for row in rows}
