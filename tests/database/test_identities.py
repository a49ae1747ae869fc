import gzip
from pathlib import Path

import duckdb
from support import rows, write

FORMAT_6 = Path(__file__).parent / "released" / "format-6.duckdb.gz"


def test_what_was_said_of_a_variant_follows_it(empty):
    empty.path.write_bytes(gzip.decompress(FORMAT_6.read_bytes()))
    with duckdb.connect(empty.path) as db:
        db.execute(
            """insert into decisions values (2, 'SG', '身分', '身分', ['Bo21'], 'two', '2040-01-01', false);
            insert into listed_words values ('stop', '部份'), ('stop', '部分'), ('words', '想像');
            insert into gold_verbs values ('想像', ['Gb01']), ('想象', ['Gb02']);
            insert into gold_words values ('one', 'TW', '保母', 'word', ['Ae01']);
            insert into gold_equivalents values ('TW', '保母', ['褓姆', '保母'], ['Ae01'])"""
        )
    assert rows(empty, "select word, spelling from edits where judge = 'two'") == [("身份", "身分")]
    assert rows(empty, "from listed_words order by all") == [("stop", "部分"), ("words", "想象")]
    assert rows(empty, "from gold_verbs") == [("想象", ["Gb01", "Gb02"])]
    assert rows(empty, "select word from gold_words") == [("保姆",)]
    assert rows(empty, "select word, mainland from gold_equivalents") == [("保姆", ["保姆", "褓姆"])]
    assert empty.undo("身分") == ["身份"]


def test_two_words_part_when_the_list_no_longer_joins_them(pocket):
    with duckdb.connect(pocket.path) as db:
        db.execute(
            """insert into word_folds values ('权力', '权利');
            update pylex_views set digest = 'earlier';
            insert into edit_log (edit_id, batch_id, kind, region, word, spelling, judge, made_at)
            values (900, 900, 'reject', 'HK', '权利', '權力', 'one', '2040-01-01')"""
        )
    assert rows(pocket, "select word from edit_log where edit_id = 900") == [("权力",)]


def test_variants_are_counted_as_one_word_and_sql_knows_them(empty, tmp_path):
    empty.add(write(tmp_path / "text.txt", "他的身分不明。\n她的身份很高。\n全身分為三段。\n"), region="TW")
    empty.build(counts_only=True)
    assert rows(empty, "select frequency from word_frequencies where word = identity_of('身分')") == [(2,)]
    assert rows(empty, "select identity_of('連絡'), identity_of('想像')") == [("联络", "想象")]
