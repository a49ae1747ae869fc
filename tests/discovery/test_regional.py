import pytest
from support import daily, rows, untagged, write


def listed(lexicon, region):
    return {word for (word,) in rows(lexicon, "select word from regional_words where region = ?", region)}


def test_planted_words_are_found_with_their_own_spelling(built):
    assert {"组屋", "客工"} <= listed(built, "SG")
    assert ("質素",) in rows(built, "select spelling from keywords('hk') limit 5")
    assert not {"组屋", "质素"} & listed(built, "CN")


def test_names_and_thesaurus_words_stay_out(built):
    assert (
        rows(
            built,
            "select word from regional_words semi join thesaurus_words on regional_words.word = identity",
        )
        == []
    )
    assert (
        rows(built, "select word from regional_words where word in ('江泽民', '李鹏', '朱镕基', '哈尔滨')")
        == []
    )


def test_repetition_makes_no_word_and_users_lists_count(copy, tmp_path):
    boilerplate = "".join(f"本文由乐龄网第{n}期提供。\n" for n in range(60)) + "欢迎到食阁用餐。\n" * 60
    text = untagged(daily()[13_000:14_500], {"经济": "喵噜嘟", "企业": "商号行"})
    copy.add(write(tmp_path / "more.txt", boilerplate + text), region="SG")
    copy.build(
        words=write(tmp_path / "own.txt", "喵噜嘟\n乐龄网"), stop_words=write(tmp_path / "stop.txt", "組屋")
    )
    found = listed(copy, "SG")
    assert "喵噜嘟" in found
    assert not {"组屋", "乐龄网", "食阁"} & found
    assert rows(copy, "select frequency from word_frequencies where word = '喵噜嘟'") == [
        (text.count("喵噜嘟"),)
    ]


def test_formulas(pocket):
    query = """
        select simple_maths(35e6 / 112289776, 263e6 / 1559716979), log_dice(10, 30, 50),
            log_likelihood(30, 1000, 10, 1000)
    """
    # 2 * (30 ln 1.5 + 10 ln 0.5) = 10.465
    assert rows(pocket, query)[0] == pytest.approx((1.1224, 12, 10.465), abs=1e-3)
