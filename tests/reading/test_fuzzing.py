"""The parsers read what is well formed exactly. What is damaged they refuse clearly, or read without loss.

For a longer run: pytest tests/reading/test_fuzzing.py --hypothesis-profile long
"""

import gzip
import json
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support import rows

from pylex import Lexicon, PylexError
from pylex.corpus import analysis, store
from pylex.reading.corpus_files import CorpusFile
from pylex.reading.text import Source
from pylex.thesaurus import cilin

BLANKS = [" ", "\t", "\n", "\r\n", "\u3000", "\xa0", "\u2028", "\x1c", "\x85", "\ufeff", "\u200b"]
WORDS = st.lists(
    st.sampled_from(["他", "把", "的", "苹果", "計程車", "𠮷", "卡拉OK"]), min_size=2, max_size=6
)
SENTENCES = st.lists(WORDS.map(lambda words: ["我们", *words, "。"]), min_size=1, max_size=5)
GROUPS = st.dictionaries(
    st.sampled_from(["Aa01A01=", "Aa01A02#", "Bn01B03@", "Hj12C10="]), WORDS, min_size=1, max_size=4
)
# How each format writes a sentence.
WRITERS = {
    "raw": "".join,
    "segmented": " ".join,
    "tagged": lambda words: " ".join(f"{word}/n" for word in words),
    "sinica": lambda words: "\u3000".join(f"{word}(Na)" for word in words),
    "jsonl": lambda words: json.dumps({"text": "".join(words)}, ensure_ascii=False),
    "conllu": lambda words: "".join(
        f"{n}\t{word}\t_\tNOUN\t_\t_\t{n - 1}\tdep\t_\t_\n" for n, word in enumerate(words, 1)
    ),
}


def noise(*pieces, most=25):
    return st.lists(st.sampled_from([*pieces, *pieces, *BLANKS]), max_size=most).map("".join)


def damaged(data, text, *pieces):
    """The text with a stretch of up to three characters replaced by noise."""
    at, lost = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 3))
    return text[:at] + data.draw(noise(*pieces, most=3)) + text[at + lost :]


def chinese(text):
    return "".join(re.findall("[\u4e00-\u9fff𠮷]", text))


def read(reader, content):
    """What the reader makes of the bytes, or None if it refuses them by the file's name."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "a.txt").write_bytes(content)
        try:
            return reader(Source.of(path))
        except PylexError as error:
            assert re.match(rf"{re.escape(str(path))}(, line \d+)?: \S+ \S+", str(error))
            return None


def read_corpus(content, layout):
    return read(lambda source: list(CorpusFile(source, layout).batches()), content)


def written(sentences, layout, ending="\n"):
    return "".join(WRITERS[layout](words) + "\n" for words in sentences).replace("\n", ending)


def in_cilin_format(groups, blank=" ", ending="\n"):
    return "".join(blank.join([code, *words]) + ending for code, words in groups.items())


@given(GROUPS, st.sampled_from([" ", "\t", "\u3000"]), st.sampled_from(["\n", "\r\n", "\n\n"]))
def test_a_thesaurus_is_read_exactly(groups, blank, ending):
    assert read(cilin.read, in_cilin_format(groups, blank, ending).encode()).groups == groups


@given(GROUPS, st.data())
def test_a_damaged_thesaurus_is_refused_or_loses_no_word(groups, data):
    # Lines before the first group may be a title, so the damage comes after one.
    text = "Aa00A01= 人\n" + damaged(data, in_cilin_format(groups), "Aa01A01", "=", "＠", "人", "A", "٣")
    if found := read(cilin.read, text.encode()):
        words = [word for group in found.groups.values() for word in group]
        assert sorted(chinese("".join([*words, *found.headings.values()]))) == sorted(chinese(text))
        assert all(len(code) == 8 and code.isascii() for code in found.groups)
        assert all(word.split() == [word] for word in words)


@pytest.mark.parametrize("layout", WRITERS)
@given(
    sentences=SENTENCES,
    ending=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    pack=st.sampled_from([bytes, gzip.compress]),
)
def test_a_corpus_is_read_exactly(layout, sentences, ending, encoding, pack):
    [batch] = read_corpus(pack(written(sentences, layout, ending).encode(encoding)), layout)
    assert batch["text"].to_list() == ["".join(words) for words in sentences]
    if layout not in ("raw", "jsonl"):
        assert batch["lengths"].to_list() == [list(map(len, words)) for words in sentences]


@pytest.mark.parametrize("layout", WRITERS)
@given(sentences=SENTENCES, is_named=st.booleans(), data=st.data())
def test_a_damaged_corpus_is_refused_or_loses_no_text(layout, sentences, is_named, data):
    text = damaged(data, written(sentences, layout), "/", "[", "]nt", "_", "(", ")", '"', "1", "{a1}", "\0")
    # Only the text field of a record is text, so a record whose field was renamed has none.
    assume(layout != "jsonl" or text.count('"text"') == len(sentences))
    if (batches := read_corpus(text.encode(), layout if is_named else None)) is not None:
        assert chinese("".join(text for batch in batches for text in batch["text"])) == chinese(text)


@given(SENTENCES, st.data())
def test_a_gzip_file_that_is_cut_short_is_refused(sentences, data):
    packed = gzip.compress(written(sentences, "raw").encode(), mtime=0)
    assert read_corpus(packed[: data.draw(st.integers(2, len(packed) - 1))], None) is None


@pytest.mark.parametrize("layout", [None, "raw", "segmented", "tagged", "sinica"])
@given(
    text=noise(
        "他/r ", "吃/v ", "吃(VC) ", "/", "[", "]nt", "_", "(", ")", "。/w ", "的", "𠮷", "1", "{a1}", "把"
    )
)
def test_noise_that_is_read_keeps_its_text_down_to_the_tokens(layout, text):
    if (batches := read_corpus(text.encode(), layout)) is None:
        return
    assert chinese("".join(text for batch in batches for text in batch["text"])) == chinese(text)
    for batch in batches:
        shard = store.prepare(batch).with_row_index("sentence_id")
        assert shard["lengths"].list.sum().to_list() == shard["text"].str.len_chars().to_list()
        shard = shard.with_columns(tagset=shard["tags"].str.replace("^.*$", "pku"))
        found = analysis.analyse(analysis.Dictionary(), shard.to_arrow())
        spelled = "".join(found.spellings[word] for word in found.tokens["word"])
        assert "".join(spelled.split()) == "".join("".join(shard["text"]).split())


SHEET_ROWS = st.dictionaries(
    st.sampled_from(["组屋", "德士", "客工", "𠮷祥"]), st.sampled_from(["Bn01", "Bo21", "Ae01"]), min_size=1
)


def imported(original, text):
    """The heads of the words that a copy of the lexicon accepts from the sheet, or None if it refuses."""

    def importing(source):
        lexicon = Lexicon(shutil.copy(original.path, source.path.parent))
        lexicon.review_import(source.path)
        query = "select word, left(code, 4) from added_entries where status = 'accepted'"
        return dict(rows(lexicon, query))

    return read(importing, f"region,word,decision\n{text}".encode())


def as_sheet(decisions):
    return "".join(f"SG,{word},{code}\n" for word, code in decisions.items())


# Each example writes a lexicon, so there are fewer.
@settings(max_examples=settings().max_examples // 12)
@given(decisions=SHEET_ROWS)
def test_a_sheet_is_read_exactly(pocket_original, decisions):
    assert imported(pocket_original, as_sheet(decisions)) == decisions


@settings(max_examples=settings().max_examples // 3)
@given(decisions=SHEET_ROWS, data=st.data())
def test_a_damaged_sheet_is_refused_or_keeps_its_whole_rows(pocket_original, decisions, data):
    text = damaged(data, as_sheet(decisions), ",", ";", '"', "1", "no", "?", "'=", "sep=", "(9%)", "B")
    if (found := imported(pocket_original, text)) is not None:
        whole = {word: code for word, code in decisions.items() if f"SG,{word},{code}" in text.split("\n")}
        assert whole.items() <= found.items()
