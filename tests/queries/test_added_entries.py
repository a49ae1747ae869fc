from support import given, records

GROUPS = records("code words", ("Bo21A01=", ["汽车"]), ("Bo21C07=", ["出租车"]), ("Bn01Z98#", ["楼房"]))


def accepted(*rows):
    return records("region word codes", *rows, kind="accept")


def proposed(*rows):
    return records("region word code", *rows, confidence=0.6)


def answer(query, **tables):
    return given(thesaurus_groups=GROUPS, **tables).connection.sql(f"{query} order by all").fetchall()


def test_a_decision_in_a_region_overrules_only_that_regions_proposal():
    found = answer(
        "select region, head, status from entry_lines",
        edit_log=records("region word kind", ("SG", "德士", "reject")),
        proposals=proposed(("SG", "德士", "Bo21"), ("HK", "德士", "Bo21")),
    )
    assert found == [("HK", "Bo21", "proposed")]


def test_a_lost_group_falls_back_to_its_head():
    found = answer(
        "select head, line from entry_lines",
        edit_log=accepted(("SG", "德士", ["Bo21B01=", "Bo21A01="])),
    )
    assert found == [("Bo21", "Bo21A01="), ("Bo21", "accepted")]


def test_a_proposal_follows_a_person_but_a_person_follows_nobody():
    found = answer(
        "select region, line from entry_lines",
        edit_log=accepted(("SG", "德士", ["Bo21"]), ("CN", "德士", ["Bo21A01="])),
        proposals=proposed(("HK", "德士", "Bo21")),
    )
    assert found == [("CN", "Bo21A01="), ("HK", "Bo21A01="), ("SG", "accepted")]


def test_new_lines_open_a_paragraph_and_keep_the_voices_apart():
    found = answer(
        "select word, code from added_entries",
        edit_log=accepted(("SG", "德士", ["Bo21"]), ("SG", "组屋", ["Bn01"]), ("SG", "巴刹", ["Dm01"])),
        proposals=proposed(("HK", "小巴", "Bo21"), ("HK", "泥头车", "Bo21"), ("HK", "公屋", "Bn01")),
    )
    assert dict(found) == {"德士": "Bo21D01@", "小巴": "Bo21D02#", "泥头车": "Bo21D02#", "组屋": "Bn01Z99@"}


def test_a_heads_hundredth_concept_opens_the_next_paragraph():
    ids = [f"c{number:03}" for number in range(100)]
    words = [(one, one + ending) for one in ids for ending in "ab"]
    found = answer(
        "select word, code from added_entries where word in ('c098a', 'c099a')",
        concept_records=records("concept_id", *zip(ids), head="Bo21"),
        concept_members=records("concept_id word", *words, status="listed"),
    )
    assert found == [("c098a", "Bo21D99="), ("c099a", "Bo21E01=")]


def test_a_dictionary_overrules_the_model_and_a_person_the_dictionary():
    found = answer(
        "select word, region, code, status from added_entries",
        thesaurus_categories=records("code is_cilin", ("Bo21", True), ("Bn01", False)),
        dictionary_places=records(
            "region word head",
            *((None, word, "Bo21") for word in ("高铁", "动车", "专车")),
            ("SG", "组屋", "Bn01"),
        ),
        proposals=proposed(("CN", "高铁", "Bn01")),
        edit_log=accepted(("CN", "动车", ["Bo21"]), ("CN", "专车", [])),
    )
    assert found == [
        ("动车", "CN", "Bo21D01@", "accepted"),
        ("动车", None, "Bo21D01@", "listed"),
        ("高铁", None, "Bo21D02@", "listed"),
    ]
