import pytest
from support import POCKET_THESAURUS, rows, write

from pylex import PylexError
from pylex.thesaurus import cilin


def test_the_thesaurus_file_keeps_all_of_cilin(output):
    lines = [line.split(" ") for line in (output / "thesaurus.txt").read_text(encoding="utf-8").splitlines()]
    groups = {code: words for code, *words in lines}
    assert len({code[:7] for code in groups}) == len(lines)
    assert len({code[:4] for code in groups}) == 1428
    original = cilin.packaged().groups
    assert len({word for words in original.values() for word in words}) == 77_456
    assert all(groups[code][: len(words)] == words for code, words in original.items())
    assert groups == cilin.from_file(output / "thesaurus.txt").groups


def test_five_levels_with_names(built):
    counts = dict(rows(built, "select level, count(*) from categories where name != '' group by level"))
    assert (counts["class"], counts["subclass"], counts["head"]) == (12, 95, 1428)
    assert counts["group"] >= 17_817


def test_a_copy_as_people_save_it(tmp_path):
    untidy = "同义词词林\n\n" + POCKET_THESAURUS.replace("=", "＝").replace(" ", "\t").replace("\n", " \r\n")
    found = cilin.from_file(write(tmp_path / "b", untidy, "gb18030"))
    assert found == cilin.from_file(write(tmp_path / "a", POCKET_THESAURUS))


def test_headings_name_the_categories(pocket, tmp_path):
    pocket.build(
        thesaurus=write(tmp_path / "a", "B 物\nbn\u3000建筑\nBn01 住处\n" + POCKET_THESAURUS.lower())
    )
    query = "select name from categories where code in ('B', 'Bn', 'Bn01') order by code"
    assert rows(pocket, query) == [("物",), ("建筑",), ("住处",)]


@pytest.mark.parametrize("line", ["Aa01A1= 人", "Aa01A01=", "Ae01A01# 人", "人 士"])
def test_a_malformed_line_changes_nothing(pocket, tmp_path, line):
    with pytest.raises(PylexError, match=r"bad\.txt, line 15"):
        pocket.build(thesaurus=write(tmp_path / "bad.txt", POCKET_THESAURUS + line))
    assert rows(pocket, "select count(*) from thesaurus_groups") == [(14,)]
