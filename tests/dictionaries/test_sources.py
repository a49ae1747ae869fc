from pathlib import Path

import pytest
from support import rows, write

from pylex import PylexError

CEDICT = """\
# A comment
程序 程序 [cheng2 xu4] /procedure/computer program/
程式 程式 [cheng2 shi4] /formula/(Tw) computer program/
手續 手续 [shou3 xu4] /procedure/
奈秒 奈秒 [nai4 miao3] /nanosecond (Tw)/PRC equivalent: 納秒|纳秒[na4 miao3]/
木笛 木笛 [mu4 di2] /recorder (musical instrument) (Tw)/
記錄員 记录员 [ji4 lu4 yuan2] /recorder/
葉門 叶门 [Ye4 men2] /Yemen (Tw, HK)/
也門 也门 [Ye3 men2] /Yemen, country in Arabia/
"""
CONCEPTS = "select string_agg(region || spelling, ' ' order by region) from concept_words group by concept_id"


def test_only_the_marked_sense_is_linked(pocket):
    pocket.dictionary_add(write(Path("mine.u8"), CEDICT))
    assert {row[0] for row in rows(pocket, CONCEPTS)} == {
        "CN程序 TW程式",
        "CN纳秒 TW奈秒",
        "CN也门 HK葉門 TW葉門",
    }
    assert pocket.show("手續")["glosses"][0]["pinyin"] == "shou3 xu4"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CEDICT + "程式 no entry\n", "line 10"),
        ("word,meaning\n的士,taxi\n", "columns such as CN"),
        ("CN,TW,head\n软件,軟體,taxi\n", "line 2: 'TaXI' is no head"),
        ("CN,TW\n软件,軟件\n", "two different words"),
    ],
)
def test_a_bad_dictionary_is_refused_and_stores_nothing(pocket, text, message):
    with pytest.raises(PylexError, match=message):
        pocket.dictionary_add(write(Path("bad.txt"), text))
    assert [row["name"] for row in pocket.dictionary_list()] == ["core", "cedict", "opencc"]


def test_another_file_of_the_same_name_replaces_nothing_unasked(pocket):
    pocket.dictionary_add(write(Path("terms.csv"), "CN,TW\n软件,軟體\n"))
    with pytest.raises(PylexError, match="--name terms"):
        pocket.dictionary_add(write(Path("terms.csv"), "CN,TW\n硬件,硬體\n"))


def test_a_built_in_dictionary_goes_on_and_off(pocket):
    pocket.dictionary_add("opencc")
    assert ("TW", "軟體", "opencc") in pocket.equivalents("软件").select(
        "region", "spelling", "source"
    ).rows()
    pocket.dictionary_remove("opencc")
    pocket.build()
    assert rows(pocket, "from concepts") == []


def test_a_thesaurus_is_ready_without_a_corpus(ready):
    firsts = dict(reversed(ready.equivalents("出租车").select("region", "spelling").rows()))
    assert firsts == {"CN": "出租车", "HK": "的士", "MO": "的士", "SG": "德士", "TW": "計程車"}
    lines = (ready.path.parent / "output/thesaurus.txt").read_text(encoding="utf-8").splitlines()
    assert len({line[:7] for line in lines}) == len(lines)
    assert any({"出租车", "计程车", "的士", "德士"} <= set(line.split()) for line in lines if line[7] == "=")
    assert ready.status()["out of date"] == []


def test_every_concept_of_core_is_whole(ready):
    query = """select count(*), count(gloss), count(head) - count(code) from concepts
        left join categories on head = code where concept_id like 'core-%'"""
    [(concepts, glossed, with_unknown_head)] = rows(ready, query)
    assert concepts == glossed >= 2500 and with_unknown_head == 0
    assert rows(ready, "select count(distinct word) from false_friends")[0][0] >= 200


def test_cores_heads_are_not_used_where_a_code_means_something_else(pocket):
    pocket.build(thesaurus=write(Path("own"), "Bo21A01= 蘋果 梨\nXa01A01= 出租车 轿子\n"))
    pocket.dictionary_add("core")
    assert rows(pocket, "select distinct left(code, 4) from added_entries where word = '德士'") == [("Xa01",)]
    assert rows(pocket, "from added_entries where word = '公车'") == []
