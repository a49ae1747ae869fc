import numpy as np
import pytest

from pylex.syntax import letters
from pylex.syntax.chunks import RULES, apply_rules
from pylex.text.tags import translate


def chunks(tagged, rules):
    """Each chunk's letter, by the token that heads it."""
    words, tags = zip(*(token.strip("[]").split("/") for token in [*tagged.split(), "。/w"]), strict=True)
    spelled = letters.spell(
        list(words), np.arange(len(words)), np.array([translate("pku", tag) for tag in tags])
    )
    found = apply_rules(spelled, rules)
    return dict(zip(found.heads.tolist(), map(chr, found.letters), strict=True))


@pytest.mark.parametrize("number", range(len(RULES)), ids=lambda n: f"{n} {' '.join(RULES[n].pattern)}")
def test_a_rule_makes_the_chunk_of_its_example(number):
    rule = RULES[number]
    first, last = (rule.example[: rule.example.index(bracket)].count(" ") for bracket in "[]")
    before, after = (chunks(rule.example, RULES[:end]) for end in (number, number + 1))
    parts = [head for head in before if first <= head <= last]
    outside = {head: letter for head, letter in before.items() if head not in parts}
    assert after != before
    assert after == outside | {parts[rule.head]: rule.letter}


@pytest.mark.parametrize(
    ("tagged", "expected"), [("他/r 很/d 认真/a 学习/v", "RDAV."), ("苹果/n 是/v 红/a 的/u", "NHAE.")]
)
def test_a_rule_holds_back_before_the_letters_that_it_names(tagged, expected):
    assert "".join(chunks(tagged, RULES).values()) == expected


def test_each_possessor_stays_with_its_own_noun():
    last_possessive = next(at for at, rule in enumerate(RULES) if rule.pattern[1:] == ["E", "NA"])
    found = chunks("你/r 的/u 书/n 和/c 我/r 的/u 笔/n", RULES[: last_possessive + 1])
    assert found == {2: "K", 3: "C", 6: "K", 7: "."}
