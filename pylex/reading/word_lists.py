"""Lists of words: one a line, or the first column of a sheet."""

from pathlib import Path

from pylex.reading import sheets
from pylex.reading.text import Source
from pylex.text.script import fold_all

_HEADERS = {"word", "words", "verb", "verbs", "词", "词语", "詞", "詞語", "动词", "動詞"}


def read_words(path: str | Path, encoding: str | None = None) -> list[str]:
    """The distinct words as written, in order. Under a header, they are its `word` or `verb` column."""
    source = Source.of(path, encoding)
    rows = [cells for _, cells in sheets.rows(source) if not cells[0].startswith(("#", "```"))]
    for at, cells in enumerate(rows[:10]):
        named = [i for i, cell in enumerate(cells) if cell.lower() in _HEADERS]
        # 词 is itself a word, so a Chinese header counts only in the first row.
        if named and (at == 0 or cells[named[0]].isascii()):
            words = [row[named[0]] for row in rows[at + 1 :] if len(row) > named[0] and row != cells]
            break
    else:
        words = [word for cells in rows for word in _words_in(cells, is_only_row=len(rows) == 1)]
    if not any(words):
        raise source.error("holds no words.")
    return list(dict.fromkeys(" ".join(sheets.unguard(word).split()) for word in words if word))


def identities(words: list[str]) -> list[str]:
    """The distinct identities of words that a user typed."""
    return list(dict.fromkeys(word for word in fold_all([" ".join(word.split()) for word in words]) if word))


def _words_in(cells: list[str], is_only_row: bool) -> list[str]:
    """The words of a line: `德士`, `德士 10 n` as in a jieba dictionary, or `德士、组屋` as people type."""
    filled = [cell for cell in cells if cell]
    text = " ".join(filled) if is_only_row else next((cell for cell in filled if not cell.isdigit()), "")
    first, *others = text.replace("，", " ").replace("、", " ").split() or [""]
    return [first, *(word for word in others if not word.isascii())]
