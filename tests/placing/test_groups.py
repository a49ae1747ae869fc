import csv
from pathlib import Path

from support import rows, write


def test_a_planted_word_is_offered_the_group_of_the_word_that_it_replaced(built):
    found = built.classify("组屋", region="SG", level="group")
    assert len(found) == 5 and found["score"].sum() <= 1
    assert any("住房" in name.split() or "房屋" in name.split() for name in found["name"])
    stored = [row["code"] for row in built.show("组屋")["groups"]]
    assert stored == found["code"].to_list()


def test_hidden_words_find_their_groups_far_above_chance(built):
    query = "select value from evaluations where experiment = 'held-out-groups' and measure = 'top-5'"
    assert rows(built, query)[0][0] > 0.5


def test_a_sheet_takes_a_suggested_group(copy):
    copy.review_export("queue.csv", region="SG")
    with Path("queue.csv").open(encoding="utf-8-sig") as file:
        [row] = [row for row in csv.DictReader(file) if row["word"] == "组屋"]
    copy.review_import(
        write(Path("done.csv"), f"region,word,decision,group_1\nSG,组屋,G1,{row['group_1']}\n")
    )
    assert row["group_1"].split()[1] in copy.sql("from synonyms('组屋')")["word"]


def test_accepting_a_concept_links_the_word_and_files_it(pocket):
    concept = pocket.link(["CN:出租车", "SG:德士"])
    pocket.accept("的士", concept, region="SG")
    assert rows(pocket, "select codes from current_decisions") == [(["Bo21"],)]
    assert rows(pocket, "select distinct code from added_entries") == [("Bo21B01=",)]
    assert pocket.equivalents("的士")["word"].to_list() == ["出租车", "德士", "的士"]
