"""Bytes to text: encodings, packed files and their limits, and invisible characters."""

import bz2
import gzip
import io
import lzma
import zipfile
from pathlib import Path

import openpyxl
import polars as pl
import pytest
import xlsxwriter

from pylex.errors import InputError
from pylex.reading import sheets
from pylex.reading.cleaning import clean
from pylex.reading.text import Source, encoding_of, lines
from pylex.reading.unpacking import members

FAULTS = Path(__file__).parent / "faults"
MAINLAND = "市政府今天宣布调整出租车的收费标准。\n不少乘客认为新的价格还算合理。\n"
TAIWAN = "老師提醒學生考試之前要早點睡覺，不要熬夜。\n司機希望政府繼續提供燃料補助。\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="a.txt", encoding=None):
        (tmp_path / name).write_bytes(content)
        return Source(tmp_path / name, name, encoding)

    return save


def text_of(source):
    return "".join(f"{text}\n" for _, text in lines(source))


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "encoding", "held"),
    [
        ("big5-short.txt", "big5", "總統當選"),
        ("big5-sheet.csv", "big5", "HK,謀殺罪,Da01\nHK,領團,Hf04"),
        ("gbk-euro.txt", "gb18030", "价格是€200"),
        ("utf16le-nobom.txt", "utf-16-le", "不要熬夜。"),
    ],
)
def test_encodings_are_recognised(name, encoding, held):
    source = Source.of(FAULTS / name)
    assert encoding_of(source) == encoding
    assert held in text_of(source)


@pytest.mark.parametrize("given", [None, "big5", "cp950", "Big5-HKSCS"])
def test_big5_has_the_characters_of_windows_and_of_hong_kong(saved, given):
    content = TAIWAN.encode("big5") + bytes.fromhex("a3e1 a145 c6a1 9def f9d8 877a c854 0a")
    assert text_of(saved(content, encoding=given)) == TAIWAN + "€‧①嘅裏㡵Я\n"


def test_one_word_needs_its_encoding_named(saved):
    with pytest.raises(InputError, match="--encoding"):
        text_of(saved("總統\n".encode("big5")))
    assert text_of(saved("總統\n".encode("big5"), encoding="big5")) == "總統\n"


def test_chinese_after_much_ascii_is_recognised(saved):
    assert text_of(saved(b"plain words\n" * 50_000 + TAIWAN.encode("big5"))).endswith(TAIWAN)


def test_gbk_then_big5_is_refused_with_the_line():
    with pytest.raises(InputError, match="line 9: the encoding changes here from gb18030 to big5"):
        text_of(Source.of(FAULTS / "mixed-gbk-then-big5.txt"))


@pytest.mark.parametrize("repeats", [2, 3000])
@pytest.mark.parametrize(("first", "second"), [("big5", "gbk"), ("utf-8", "gbk"), ("gbk", "utf-8")])
def test_any_two_encodings_are_refused_with_the_line(saved, first, second, repeats):
    content = (TAIWAN if first == "big5" else MAINLAND).encode(first) * repeats + MAINLAND.encode(second)
    with pytest.raises(InputError, match=f"line {2 * repeats + 1}: "):
        text_of(saved(content))


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files_are_read_within_limits(saved, suffix, module):
    packed = module.compress(TAIWAN.encode("big5"))
    source = saved(packed, f"a.CSV.{suffix}")
    assert (source.suffix, text_of(source)) == (".csv", TAIWAN)
    with pytest.raises(InputError, match="damaged or cut short"):
        text_of(saved(packed[:-9]))
    with pytest.raises(InputError, match="expands more than 200 times"):
        text_of(saved(module.compress(b"a line of nine words, or a few fewer than that\n" * 20_000) * 40))


def test_a_zip_gives_its_files_and_writes_only_under_scratch(saved, tmp_path):
    files = {"b/新闻.txt": MAINLAND, "../a.gz": gzip.compress(TAIWAN.encode()), "__MACOSX/b/._x": "?"}
    (scratch := tmp_path / "scratch").mkdir()
    found = members(saved(zipped(files), "c.zip"), scratch)
    assert [(m.name, text_of(m)) for m in found] == [
        ("c.zip/../a.gz", TAIWAN),
        ("c.zip/b/新闻.txt", MAINLAND),
    ]
    assert all(scratch in member.path.resolve().parents for member in found)


def test_names_in_a_zip_from_windows_are_decoded(saved, tmp_path):
    content = zipped({"12345678.txt": MAINLAND}).replace(b"12345678", "新闻报道".encode("gbk"))
    assert [member.name for member in members(saved(content, "c.zip"), tmp_path)] == ["c.zip/新闻报道.txt"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: zipped({"a.txt": bytes(31_000_000)}), "expands more than"),
        (lambda: zipped(dict.fromkeys("abcd", gzip.compress(bytes(9_000_000)))), "expands more than"),
        (lambda: zipped({"a.zip": zipped({"a.txt": TAIWAN})}), "inside an archive"),
        (lambda: zipped({"a.txt": TAIWAN})[:-30], "damaged or cut short"),
        (lambda: zipped({}), "no files"),
    ],
)
def test_a_bad_zip_is_refused(saved, tmp_path, make, message):
    with pytest.raises(InputError, match=message):
        members(saved(make(), "c.zip"), tmp_path)


def test_a_workbook_is_one_file_and_has_limits(saved, tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "word", "德士"
    book.save(tmp_path / "a.xlsx")
    source = Source.of(tmp_path / "a.xlsx")
    assert members(source, tmp_path) == [source]
    with pytest.raises(InputError, match="spans more than"):
        list(sheets.rows(source))
    with pytest.raises(InputError, match="expands more than"):
        list(sheets.rows(saved(zipped({"xl/sharedStrings.xml": bytes(31_000_000)}), "b.xlsx")))


def test_a_string_counts_once_for_each_cell_that_shows_it(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["德士" * 16_000] * 400)
    with pytest.raises(InputError, match="expands more than"):
        list(sheets.rows(Source.of(tmp_path / "a.xlsx")))


def test_invisible_and_look_alike_characters_are_cleaned():
    family = "👨\u200d👩\u200d👧❤\ufe0f"
    cases = {
        "政\u200d府\xad\u202c\u2060": "政府",
        "\u2f08\u2ea0\uf90a\u2ed3\u2fad": "人民金长青",
        "葛\U000e0100\xa0o\ufb03ce": "葛 office",
        f"他\u3000Ａ①，{family}": f"他\u3000Ａ①，{family}",
        "\x1b[1;32m推\x1b[m": "推",
        None: None,
    }
    assert pl.select(clean(pl.lit(pl.Series(list(cases))))).to_series().to_list() == list(cases.values())
    fault = text_of(Source.of(FAULTS / "zero-width.txt"))
    assert pl.select(clean(pl.lit(fault))).item().count("政府") == 2
