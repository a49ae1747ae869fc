import random
from collections import Counter

import pytest
from support import rows, write

from pylex.corpus import counting, store

WORDS = {"山": "n", "水": "n", "人": "n", "看": "v", "走": "v", "高": "a", "很": "d", "张三": "nr"}
WORDS |= {"的": "u", "三": "m", "，": "w"}


@pytest.mark.parametrize("seed", range(3))
def test_counts_equal_a_nested_loop(empty, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(store, "SHARD", 300)
    monkeypatch.setattr(counting, "BATCH", 500)
    chance = random.Random(seed)
    pairs, singles = Counter(), Counter()
    for number, region in enumerate(["CN", "HK", "CN"]):
        sentences = [chance.choices(list(WORDS), k=chance.randint(1, 25)) for _ in range(100)]
        text = "\n".join(" ".join(f"{word}/{WORDS[word]}" for word in sentence) for sentence in sentences)
        empty.add(write(tmp_path / f"{number}.txt", text), region=region)
        for sentence in sentences:
            for i, word in enumerate(sentence):
                singles[region, word] += word != "，"
                for j, context in enumerate(sentence):
                    if 0 < abs(i - j) <= 5 and WORDS[word] not in "umw" and WORDS[context] in ("n", "v"):
                        pairs[region, word, context] += 1
    empty.build(counts_only=True)
    assert {row[:3]: row[3] for row in rows(empty, "from cooccurrences")} == pairs
    found = rows(empty, "select region, word, frequency from word_frequencies")
    assert {row[:2]: row[2] for row in found} == +singles


def test_a_context_counts_each_time_and_other_words_keep_their_places(empty, tmp_path):
    text = "山/n 水/n 水/n 的/u 的/u 的/u 人/n 。/w 看/v"
    empty.add(write(tmp_path / "a.txt", text), region="CN")
    empty.build(counts_only=True)
    assert rows(empty, "select context, frequency from cooccurrences where word = '山'") == [("水", 2)]
