import pytest
from support import write

from pylex.reading.word_lists import read_words


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("德士\n组屋\n", "utf-8"),
        ("德士\r\n\r\n 组屋 \r\n德士", "utf-8-sig"),
        ("德士\n组屋\n", "gb18030"),
        ("Word\tNote\r\n德士\ttaxi\r\n组屋\t\r\n", "utf-16"),
        ("My list;\n;\nno;word\n1;德士\n2;组屋\n", "utf-8"),
        ("德士 10 n\n组屋 3 n\n", "utf-8"),
        ("德士、组屋", "utf-8"),
        ('"德士",\n"组屋",\n', "utf-8"),
    ],
)
def test_typed_or_saved_lists_read_alike(tmp_path, content, encoding):
    assert read_words(write(tmp_path / "words.csv", content, encoding)) == ["德士", "组屋"]
