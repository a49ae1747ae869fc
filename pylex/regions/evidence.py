"""The evidence that two words mean the same, by name. A new entry needs the weights to be fitted again."""

import numpy as np
import polars as pl
from scipy import sparse

from pylex.learning import matrices
from pylex.regions import substitutions
from pylex.regions.candidates import Shortlist
from pylex.regions.descriptions import Descriptions
from pylex.regions.style import Meanings

Features = dict[str, np.ndarray]  # each (pairs,), a word's candidates side by side

_CONTESTED = ("likeness", "contexts", "rare contexts", "characters", "gloss terms")


def gather(shortlist: Shortlist, meanings: Meanings, described: Descriptions) -> Features:
    width = shortlist.chosen.shape[1]
    sides = {
        "word": (shortlist.ours, np.repeat(np.arange(len(shortlist.ours)), width)),
        "candidate": (shortlist.theirs, shortlist.chosen.ravel()),
    }
    rows, entries = ([side[name].to_numpy()[at] for side, at in sides.values()] for name in ("row", "entry"))
    found = {"likeness": shortlist.likeness.ravel().clip(-1)}
    for name, (side, at) in sides.items():
        found |= {
            f"{name}: {trait}": values[at] for trait, values in _traits(side, meanings, described).items()
        }
    tags = [side["tag"].gather(at) for side, at in sides.values()]
    found["same tag"] = (tags[0] == tags[1]).to_numpy()
    for trait in ("rate", "length", "is name", "is negative"):
        found[f"gap in {trait}"] = abs(found[f"word: {trait}"] - found[f"candidate: {trait}"])
    found |= _of_use(rows, entries, meanings, described)
    found |= _of_form(entries, described)
    found["both have glosses"] = found["word: has gloss"] * found["candidate: has gloss"]
    found["both in thesaurus"] = found["word: thesaurus lines"] * found["candidate: thesaurus lines"] > 0
    lengths = found["word: length"], found["candidate: length"]
    found["one within the other"] = found["shared characters"] >= np.minimum(*lengths)
    found["share of the longer"] = found["shared characters"] / np.maximum(*lengths)
    for name in _CONTESTED:
        found[f"{name}: lead over other candidates"] = lead(found[name], sides["word"][1])
        found[f"{name}: lead over other words"] = lead(found[name], sides["candidate"][1])
    return {name: values.astype(np.float32) for name, values in found.items()}


def lead(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """How far each value is above the best other one of its group, or above 0 if that is more."""
    best, second = np.zeros((2, groups.max(initial=0) + 1), values.dtype)
    np.maximum.at(best, groups, values)
    is_best = values == best[groups]
    is_best &= np.bincount(groups, is_best)[groups] == 1
    np.maximum.at(second, groups[~is_best], values[~is_best])
    return values - np.where(is_best, second[groups], best[groups])


def _traits(side: pl.DataFrame, meanings: Meanings, described: Descriptions) -> Features:
    """Of one word. One that the other region uses much, and in the same way, needs no equivalent."""
    is_shared = side["row_elsewhere"].is_not_null().to_numpy()
    here, there = (
        meanings.vectors[side.select(pl.coalesce(name, "row")).to_series().to_numpy()]
        for name in ("row", "row_elsewhere")
    )
    counted = side.select(
        pl.col("rate").log(),
        pl.col("hits").log().clip(0, 7).alias("uses"),
        pl.col("other_hits").log1p().clip(0, 7).alias("uses elsewhere"),
        (1e5 * pl.col("other_hits") / pl.col("other_size") + 0.05).log().alias("rate elsewhere"),
        pl.col("ratio").log().clip(-2, 6).alias("rate against elsewhere"),
        *((pl.col("tag") == tag).cast(pl.Float32).alias(f"is {tag}") for tag in ("name", "noun", "verb")),
    )
    return {
        **{column.name: column.to_numpy() for column in counted},
        "is frequent elsewhere": is_shared,
        "is used alike elsewhere": np.einsum("ij,ij->i", here, there) * is_shared,
        **{name: values[side["entry"].to_numpy()] for name, values in described.traits.items()},
    }


def _of_use(
    rows: list[np.ndarray], entries: list[np.ndarray], meanings: Meanings, described: Descriptions
) -> Features:
    (row, other_row), (entry, other_entry) = rows, entries
    column = matrices.positions(described.words, meanings.context_words)
    # Siblings are listed side by side, and two names of one thing are not.
    beside = sum(
        meanings.neighbours[own, column[other].clip(0)] * (column[other] >= 0)
        for own, other in ((row, other_entry), (other_row, entry))
    )
    pooled = matrices.positions(described.words, meanings.words)
    return {
        "contexts": _dot(meanings.vectors, row, other_row),
        "contexts in all regions": _dot(meanings.word_vectors, pooled[entry], pooled[other_entry]),
        "rare contexts": np.sqrt(_dot(meanings.rare, row, other_row)),
        "side by side": np.log1p(200 * beside),
    }


def _of_form(entries: list[np.ndarray], described: Descriptions) -> Features:
    entry, other_entry = entries
    found = {name: _dot(marks, entry, other_entry) for name, marks in described.marks.items()}
    for name in ("synonym line", "sibling line", "paragraph", "head"):
        found[name] = found[name] > 0
    found["a whole gloss"] = found["whole glosses"] > 0
    found["named in a gloss"] = described.mentions[entry, other_entry] > 0

    changed = substitutions.between(described.words.gather(entry), described.words.gather(other_entry))
    pair = changed["pair"].to_numpy()
    found["one character differs"] = np.bincount(pair, minlength=len(entry)) > 0
    for name, known in described.substitutions.items():
        counted = substitutions.support(changed, known)
        stems = np.bincount(counted["pair"].to_numpy(), counted["stems"].to_numpy(), len(entry))
        found[f"substitution among {name}"] = np.log1p(stems)
    first, second = (matrices.positions(changed[side], described.words) for side in substitutions.COLUMNS[:2])
    is_known = (first >= 0) & (second >= 0)
    for name in ("gloss terms", "synonym line", "paragraph", "syllables"):
        alike = _dot(described.marks[name], first[is_known], second[is_known]).clip(0, 1)
        found[f"differing characters: {name}"] = np.bincount(pair[is_known], alike, len(entry))
    return found


def _dot(matrix: np.ndarray | sparse.csr_array, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    if isinstance(matrix, np.ndarray):
        return np.einsum("ij,ij->i", matrix[rows], matrix[others])
    return matrix[rows].multiply(matrix[others]).sum(axis=1)
