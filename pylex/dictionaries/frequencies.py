"""The file of reference counts: a line for each word, and a column for each text and each region's spelling.

A text's column is named like `HK finance`, and the line `#size` has its number of words. An empty count is 0.
An empty spelling is the word itself, and `"` repeats the last spelling given in the line.
"""

import gzip
from pathlib import Path

import polars as pl

_SIZE, _DITTO = "#size", '"'


def read(path: Path) -> pl.DataFrame:
    """Rows of `reference_counts`."""
    lines = pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)
    texts = [name for name in lines.columns if " " in name]
    last, spellings = pl.col("word"), {}
    for region in dict.fromkeys(text.split(" ")[0] for text in texts):
        given = pl.col(region)
        spellings[region] = pl.when(given == _DITTO).then(last).otherwise(given.fill_null(pl.col("word")))
        last = pl.when(given != _DITTO).then(given).otherwise(last)
    return pl.concat(
        lines.slice(1)
        .drop_nulls(text)
        .select(
            "word",
            region=pl.lit(region),
            domain=pl.lit(domain),
            spelling=spellings[region],
            frequency=pl.col(text).cast(pl.Int32),
            size=pl.lit(int(lines[0, text])),
        )
        for text in texts
        for region, domain in [text.split(" ", 1)]
    )


def write(path: Path, counts: pl.DataFrame) -> None:
    """The same rows of `reference_counts` always give the same bytes."""
    sizes = {(region, domain): size for region, domain, size in counts["region", "domain", "size"].rows()}
    texts, regions = sorted(sizes), sorted({region for region, _ in sizes})
    by_word: dict[str, tuple[dict[tuple[str, str], int], dict[str, str]]] = {}
    for row in counts.iter_rows(named=True):
        frequencies, spellings = by_word.setdefault(row["word"], ({}, {}))
        frequencies[row["region"], row["domain"]] = row["frequency"]
        spellings[row["region"]] = row["spelling"]
    lines = [
        ["word", *map(" ".join, texts), *regions],
        [_SIZE, *(str(sizes[text]) for text in texts), *[""] * len(regions)],
    ]
    for word, (frequencies, spellings) in sorted(by_word.items()):
        cells = _spelling_cells(word, [spellings.get(region, word) for region in regions])
        lines.append([word, *(str(frequencies.get(text, "")) for text in texts), *cells])
    path.write_bytes(gzip.compress("".join("\t".join(line) + "\n" for line in lines).encode(), mtime=0))


def _spelling_cells(word: str, spellings: list[str]) -> list[str]:
    cells, last = [], word
    for spelling in spellings:
        cells.append("" if spelling == word else _DITTO if spelling == last else spelling)
        last = last if spelling == word else spelling
    return cells
