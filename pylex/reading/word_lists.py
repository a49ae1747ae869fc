"""Lists of words, as people type them or keep them in a sheet."""

import re
from pathlib import Path

from pylex.progress import log
from pylex.reading import sheets
from pylex.reading.cleaning import clean_text
from pylex.reading.text import Source
from pylex.text import codes
from pylex.text.script import HAN_RUN, fold_all

_HEADERS = {"word", "words", "verb", "verbs", "stopword", "stopwords", "stop_word", "stop_words"}
_ITEM_MARK = re.compile(
    r"(?:^|(?<=[\s，、；]))(?:\d+[.．](?!\d)|\d+[、)）:：]|[(（\[【](?:\d+|[一二三四五六七八九十]+)[)）\]】]|[①-⒛•●■◆▪])"
    r"|^[-*+·]\s|^[一二三四五六七八九十]+[、.．](?=[^、]+$)"
)
_REMARK = re.compile(r"(?<=\S)\s*[(（][^()（）]*[)）]|\s#.*")
_BETWEEN_WORDS = re.compile(r"[\s,;，、；]+")
_AROUND_A_WORD = '"“”「」『』。'


def read_words(path: str | Path, encoding: str | None = None) -> list[str]:
    """The distinct words as written, in order. Under a header, they are its `word` or `verb` column."""
    source = Source.of(path, encoding)
    rows = [[clean_text(cell).strip() for cell in cells] for cells in _rows(source)]
    rows = [cells for cells in rows if any(cells) and not cells[0].startswith(("#", "```"))]
    if header := _header(rows):
        at, column = header
        words = [row[column] for row in rows[at + 1 :] if len(row) > column and row != rows[at]]
    else:
        words = _unheaded_words(source, rows)
    if not any(words):
        raise source.error("holds no words.")
    return list(dict.fromkeys(" ".join(sheets.unguard(word).split()) for word in words if word))


def identities(words: list[str]) -> list[str]:
    """The distinct identities of words that a user typed."""
    typed = [" ".join(clean_text(word).split()) for word in words]
    return list(dict.fromkeys(word for word in fold_all(typed) if word))


def _rows(source: Source) -> list[list[str]]:
    """Stop lists hold quotation marks as entries, which must not join the lines between them."""
    if source.suffix not in sheets.WORKBOOKS:
        plain = [cells for _, cells in sheets.rows(source, has_quoting=False)]
        has_columns = (header := _header(plain)) and len(plain[header[0]]) > 1
        if not has_columns and any(cells[0].count('"') % 2 and not any(cells[1:]) for cells in plain):
            try:
                quoted = [cells for _, cells in sheets.rows(source)]
            except sheets.QuotingError:
                return plain
            return plain if any("\n" in cells[0] for cells in quoted) else quoted
    return [cells for _, cells in sheets.rows(source)]


def _header(rows: list[list[str]]) -> tuple[int, int] | None:
    """The row and column of the cell that names the words."""
    for at, cells in enumerate(rows[:10]):
        names = sheets.header(cells)
        for column, name in enumerate(names):
            # 词 is itself a word, so below the first row it is a header only beside another one.
            if name in _HEADERS and (at == 0 or cells[column].isascii() or "region" in names):
                return at, column
    return None


def _unheaded_words(source: Source, rows: list[list[str]]) -> list[str]:
    # A column that keeps repeating itself holds labels, such as 名词.
    labels = set()
    for column in range(max(map(len, rows), default=0)):
        values = [cells[column] for cells in rows if len(cells) > max(column, 1) and cells[column]]
        if column and len(values) > 2 and 2 * len(set(values)) <= len(values):
            labels.add(column)
    kept = [[cell for at, cell in enumerate(cells) if at not in labels] for cells in rows]
    found = [_words_in(few if any(few) else cells) for few, cells in zip(kept, rows, strict=True)]
    if len(rows) > 1 and any(len(words) > 1 for words in found):
        log.warning(
            "%s: all words of each line were read. To read one column, head it `word`.",
            source.name,
        )
    return [word for words in found for word in words]


def _words_in(cells: list[str]) -> list[str]:
    """The words of a line: `德士`, `1. 德士`, `德士 10 n` as in a jieba dictionary, or `德士、组屋`."""
    text = " ".join(_REMARK.sub("", _ITEM_MARK.sub(" ", cell).strip()) or cell for cell in cells)
    items = [item.strip(_AROUND_A_WORD) or item for item in _BETWEEN_WORDS.split(text) if item]
    items = [item for item in items if not item.isdigit()]
    if len(items) > 1 and codes.named_region(f"zh_{items[0].lower().rstrip(':：')}"):
        del items[0]
    return items[:1] + [item for item in items[1:] if HAN_RUN.search(item)]
