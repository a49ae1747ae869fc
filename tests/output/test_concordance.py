import json

import pytest
from click.testing import CliRunner
from support import write

from pylex import Lexicon, PylexError
from pylex.cli import cli

# By code point: 一 < 三 < 二 < 四, and 上 < 下 < 中 < 右.
TAGGED = [
    "一/m 四/m 汽车/n 下/f 。/w",
    "二/m 三/m 汽车/n 右/f 。/w",
    "三/m 二/m 汽车/n 上/f 。/w",
    "四/m 一/m 汽车/n 中/f 。/w",
    "他/r 修/v 汽车站/n 。/w",
]


@pytest.fixture(scope="module")
def cars(pocket_original, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cars")
    (folder / "lexicon.duckdb").write_bytes(pocket_original.path.read_bytes())
    lexicon = Lexicon(folder / "lexicon.duckdb")
    lexicon.add(write(folder / "harbour.txt", "\n".join(TAGGED)), region="HK")
    lexicon.build(counts_only=True, out=folder / "output")
    return lexicon


def lines(lexicon, word, **options):
    return [row["line"] for row in lexicon.concordance_rows(word, region="HK", **options)]


@pytest.mark.parametrize(("sort", "order"), [("left", [4, 2, 3, 1]), ("right", [3, 1, 4, 2])])
def test_the_limit_pages_through_all_the_uses_in_order(cars, sort, order):
    assert lines(cars, "汽車", sort=sort) == order
    assert [lines(cars, "汽车", sort=sort, limit=3, offset=at) for at in (0, 3)] == [order[:3], order[3:]]


def test_unsorted_pages_hold_each_use_once(cars):
    assert sorted(lines(cars, "汽车", limit=2) + lines(cars, "汽车", limit=2, offset=2)) == [1, 2, 3, 4]


def test_a_page_past_the_end_is_empty_though_a_longer_word_holds_the_string(cars):
    assert lines(cars, "汽车", offset=4) == lines(cars, "汽车", offset=10**30) == []


def test_a_string_that_is_no_token_is_sorted_paged_and_counted_too(cars):
    assert lines(cars, "汽", sort="left", limit=3, offset=1) == [2, 3, 5]  # 二 < 修 < 四
    assert cars.concordance_counts("汽", region="HK") == [{"region": "HK", "frame": None, "lines": 5}]


def test_counts_are_by_region_and_frame(cars):
    assert [tuple(row.values()) for row in cars.concordance_counts("汽车")] == [
        ("CN", None, 2),
        ("HK", None, 4),
        ("SG", None, 2),
    ]
    assert cars.concordance_counts("购买", region="sg") == [{"region": "SG", "frame": "NP V NP", "lines": 1}]


@pytest.mark.parametrize(
    ("options", "message"), [({"sort": "up"}, "left, right"), ({"offset": -1}, "offset of 0")]
)
def test_a_wrong_option_is_refused(cars, options, message):
    with pytest.raises(PylexError, match=message):
        cars.concordance("汽车", **options)


def test_the_command_sorts_and_pages(cars):
    arguments = [
        "concordance",
        "汽车",
        "--region",
        "HK",
        "--sort",
        "right",
        "--limit",
        "2",
        "--offset",
        "1",
        "--format",
        "json",
        "--db",
    ]
    printed = CliRunner().invoke(cli, [*arguments, str(cars.path)]).stdout
    assert [row["after"] for row in json.loads(printed)] == ["下。", "中。"]
