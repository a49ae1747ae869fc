"""What the spelling, the dictionaries and the thesaurus say of each word. No concept is read here."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices
from pylex.regions import substitutions
from pylex.text.script import HAN, fold_all

_REGION_MARK = r"\((?:[^)]*\b)?(?:Tw|Taiwan|HK|Hong Kong|Cantonese|Macau|Singapore|PRC)\b"
_ASIDES = rf"\([^)]*\)|\[[^\]]*\]|[{HAN}|]+"
_EMPTY_GLOSS = r"^(?:surname|see|also|abbr|variant|old variant|taiwan pr|used in)\b"
_NEGATION = r"\b(?:not|non|no|un\w{4,}|anti|without)\b"


@dataclass(frozen=True)
class Descriptions:
    """`marks` are (words, n) matrices: two words' likeness in one respect is the product of their rows."""

    words: pl.Series
    marks: dict[str, sparse.csr_array]
    mentions: sparse.csr_array  # (words, words) whether either's gloss names the other
    traits: dict[str, np.ndarray]  # (words,)
    substitutions: dict[str, pl.DataFrame]

    @classmethod
    def of(
        cls, words: pl.Series, senses: pl.DataFrame, entries: pl.DataFrame, learnt: pl.DataFrame
    ) -> "Descriptions":
        """From `regions/word_glosses`, `placing/thesaurus`, and the substitutions that concepts show."""
        index = pl.DataFrame({"word": words}).with_row_index("row")
        senses, filed = (rows.join(index, on="word") for rows in (senses, entries))
        word, code, gloss, item = pl.col("word"), pl.col("code"), pl.col("gloss"), pl.col("item")

        def table(rows: pl.DataFrame, items: pl.Expr) -> sparse.csr_array:
            found = rows.select("row", item=items)
            found = found.explode("item") if found["item"].dtype == pl.List else found
            found = found.filter(item != "").unique()
            column = found["item"].rank("dense").to_numpy()
            return matrices.count(found["row"].to_numpy(), column, (len(words), column.max(initial=0) + 1))

        def has(rows: pl.DataFrame) -> np.ndarray:
            return np.bincount(rows["row"].to_numpy(), minlength=len(words)).astype(np.float32)

        plain = (
            senses.with_columns(gloss.str.replace_all(_ASIDES, " ").str.to_lowercase().str.split(";"))
            .explode("gloss")
            .with_columns(gloss.str.replace_all(r"\s+", " ").str.strip_chars(" ,."))
            .filter(~gloss.str.contains(_EMPTY_GLOSS))
            .with_columns(gloss.str.replace(r"^(?:to|an?|the) ", ""))
        )
        terms = gloss.str.extract_all(r"[a-z]{3,}|\d+").list.eval(pl.element().str.head(6))
        letters = word.str.split("")
        sounds = pl.col("pinyin").str.to_lowercase().str.extract_all("[a-z]+")
        is_synonymous, is_related = code.str.ends_with("="), code.str.ends_with("#")
        characters = table(index, letters)
        marks = {
            "characters": matrices.by_rarity(characters),
            "shared characters": characters,
            "first character": table(index, word.str.head(1)),
            "last character": table(index, word.str.tail(1)),
            "syllables": matrices.by_rarity(table(senses, sounds)),
            "whole glosses": matrices.by_rarity(table(plain, gloss)),
            "gloss openings": matrices.by_rarity(table(plain, gloss.str.extract("^([^,]+)"))),
            "gloss terms": matrices.by_rarity(table(plain, terms)),
            "synonym line": table(filed.filter(is_synonymous), code),
            "sibling line": table(filed.filter(is_related), code),
            "paragraph": table(filed, code.str.head(5)),
            "head": table(filed, code.str.head(4)),
        }
        named = (
            senses.select("row", word=gloss.str.extract_all(f"[{HAN}]{{2,}}")).explode("word").drop_nulls()
        )
        other = matrices.positions(fold_all(named["word"].to_list()), words)
        mentions = matrices.count(named["row"].to_numpy()[other >= 0], other[other >= 0], (len(words),) * 2)
        traits = {
            "length": np.minimum(words.str.len_chars().to_numpy(), 5).astype(np.float32),
            "is one character": has(index.filter(word.str.len_chars() == 1)),
            "senses": np.log1p(has(senses)),
            "has gloss": has(plain).clip(0, 1),
            "is glossed as a name": has(senses.filter("is_name")).clip(0, 1),
            "is marked regional": has(senses.filter(gloss.str.contains(_REGION_MARK))).clip(0, 1),
            "is negative": has(plain.filter(gloss.str.contains(_NEGATION))).clip(0, 1),
            "thesaurus lines": np.log1p(has(filed)),
        }
        paragraphs = entries.with_columns(code.str.head(5))
        synonyms = substitutions.within(entries.filter(is_synonymous))
        known = {
            "concepts": learnt,
            "synonyms": synonyms,
            "siblings": substitutions.within(paragraphs).join(synonyms, on=substitutions.COLUMNS, how="anti"),
        }
        return cls(words, marks, (mentions + mentions.T).tocsr(), traits, known)
