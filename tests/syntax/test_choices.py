import numpy as np
import polars as pl
import pytest
from support import rows, write

from pylex import Lexicon
from pylex.evaluation import frame_training
from pylex.syntax import grammar
from pylex.syntax.choices import ENDINGS, Odds


def test_clarity_is_the_chance_of_the_ending_times_that_of_the_rest():
    endings = np.zeros((len(ENDINGS), 1))
    endings[1] = np.log(3 * (len(ENDINGS) - 1))  # three times as likely as all the others
    assert Odds(endings, np.log([4.0])).clarity(np.array([1])) == pytest.approx([0.75 * 0.8])


@pytest.mark.parametrize(
    ("pattern", "ending", "slots"),
    [
        ("sVV", "NP", "NP"),  # 提出 批评
        ("sVqM.", "NP", "QP NP"),  # 拿 出 一个
        ("sV.", "NP", ""),  # nothing is there to be an object
        ("sHV", "", "VP"),  # 开始 governs its verb, whatever the model says
        ("sVNV", "NP VP", "NP"),  # only a listed verb takes a pivot
    ],
)
def test_an_ending_is_taken_only_where_the_chunks_allow_it(pattern, ending, slots):
    assert grammar.reread(pattern, ending).slots == slots


def test_training_learns_what_sets_the_parser_apart():
    uses = [(["verb\t提出"], "NP V VP", "NP V NP"), (["verb\t动能"], "NP V", None)] * 30
    weights = frame_training.learn(pl.DataFrame(uses, ["features", "draft", "frame"], orient="row"))
    found = {row["value"]: row for row in weights.iter_rows(named=True)}
    assert found["提出"]["V NP"] > 0 > found["提出"]["V VP"]
    assert found["提出"]["sound"] > 0 > found["动能"]["sound"]


def test_the_example_is_the_clear_use_and_a_frame_without_one_is_dropped(tmp_path):
    clear, nominal = "政府/n 已经/d 批准/v 了/u 这/r 项/q 计划/n 。/w", "项目/n 批准/v 部门/n 。/w"
    lexicon = Lexicon(tmp_path / "lexicon.duckdb")
    lexicon.add(write(tmp_path / "a.txt", f"{nominal}\n{clear}\n风险/n 管控/v 部门/n 。/w\n"), region="CN")
    lexicon.build(out=tmp_path / "output")
    assert rows(lexicon, "select verb, example from regional_frames") == [
        ("批准", "政府已经批准了这项计划。")
    ]
