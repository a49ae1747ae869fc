"""Whatever the parsers are given, they read it or refuse it with a message.

For a longer run: pytest tests/reading/test_fuzzing.py --hypothesis-profile long
"""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylex import PylexError
from pylex.corpus import analysis, store
from pylex.database import files
from pylex.reading.corpus_files import CorpusFile
from pylex.reading.text import Source
from pylex.thesaurus import cilin, review

BLANKS = [" ", "\t", "\n", "\r\n", "\u3000", "\xa0", "\u2028", "\x1c", "\x85", "\ufeff", "\u200b"]


def texts(*pieces):
    return st.lists(st.sampled_from([*pieces, *pieces, *BLANKS]), max_size=25).map("".join)


def parse(reader, text, name="a.txt"):
    with tempfile.TemporaryDirectory() as folder, suppress(PylexError):
        (path := Path(folder) / name).write_bytes(text.encode())
        return reader(Source.of(path))
    return []


@given(
    texts("Aa01A01", "\nAa01A02= 人", "Ga05A01= 哀怜", "=", "#", "＠", "人", "𠮷", "A", "Aa", "aa01a0", "٣")
)
def test_cilin(text):
    for code, words in parse(lambda source: cilin.read(source).groups.items(), text):
        assert len(code) == 8 and code.isascii()
        assert words and all(word.split() == [word] for word in words)


@pytest.mark.parametrize("layout", [None, "raw", "segmented", "tagged", "sinica"])
@given(
    text=texts(
        "他/r ", "吃/v ", "吃(VC) ", "/", "[", "]nt", "_", "(", ")", "。/w ", "的", "𠮷", "1", "{a1}", "把"
    )
)
def test_corpus_text(layout, text):
    for batch in parse(lambda source: list(CorpusFile(source, layout).batches()), text):
        shard = store.prepare(batch).with_row_index("sentence_id")
        assert shard["lengths"].list.sum().to_list() == shard["text"].str.len_chars().to_list()
        shard = shard.with_columns(tagset=shard["tags"].str.replace("^.*$", "pku"))
        found = analysis.analyse(analysis.Dictionary(), shard.to_arrow())
        spelled = "".join(found.spellings[word] for word in found.tokens["word"])
        assert "".join(spelled.split()) == "".join("".join(shard["text"]).split())


@given(text=texts(",", ",", ";", '"', "\nSG,组屋,", "Bn01", "1", "no", "?", "wE7", "'=", "sep=", "(9%)", "B"))
def test_review_sheets(pocket_original, text):
    with files.reading(pocket_original.path) as db:
        for decision in parse(
            lambda source: review.read(db, source, None), f"region,word,decision,id\n{text}"
        ):
            assert decision.spelling and set(decision.codes) <= {"Bn01"}
