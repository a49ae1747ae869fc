import pytest
from support import rows, write

from pylex import Lexicon

# A sentence, a verb in it, and that verb's frame; None where it is not used as a verb.
USES = [
    ("他/r 笑/v 了/u", "笑", "NP V"),
    ("学生/n 没/d 读/v 过/u 这/r 本/q 书/n", "读", "NP V NP"),
    ("喝/v 水/n", "喝", "NP V NP"),
    ("他/r 打算/v 离开/v 北京/ns", "打算", "NP V VP"),
    ("他/r 拿/v 出来/v 一/m 本/q 书/n", "拿", "NP V QP NP"),
    ("他/r 写/v 完/v 了/u 信/n", "写", "NP V BP NP"),
    ("他/r 向/p 老师/n 道歉/v", "道歉", "NP PP V"),
    ("他/r 把/p 书/n 放/v 在/p 桌子/n 上/f", "放", "NP BAP V PP"),
    ("门/n 被/p 风/n 吹/v 了/u", "吹", "NP BIP V"),
    ("会议/n 持续/v 今天/t", "持续", "NP V TP"),
    ("他/r 等/v 了/u 三/m 次/q", "等", "NP V MP"),
    ("他/r 跑/v 得/u 很/d 快/a", "跑", "NP V JP"),
    ("我/r 认为/v 他/r 喜欢/v 音乐/n", "认为", "NP V S"),
    ("老师/n 请/v 他/r 发言/v", "请", "NP V NP VP"),
    ("他/r 给/v 我/r 钱/n", "给", "NP V NP NP"),
    ("他/r 告诉/v 记者/n ，/w 天/n 晴/a 了/u", "告诉", "NP V NP S"),
    ("她/r 提醒/v 我/r 火车/n 到站/v 了/u", "提醒", "NP V NP S"),
    ("店/n 送/v 顾客/n 一/m 份/q 礼物/n", "送", "NP V NP NP"),
    ("他/r 寄/v 包裹/n 三/m 个/q 地方/n", "寄", "NP V NP"),
    ("报道/n 称/v 这/r 栋/q 楼/n 倒塌/v 了/u", "称", "NP V S"),
    ("他/r 试图/v 在/p 家/n 办公/v", "试图", "NP V VP"),
    ("为/p 促进/v 就业/n ，/w 政府/n 拨款/v", "促进", "NP V NP"),
    ("在/p 各方/n 支持/v 下/f ，/w 工程/n 竣工/v", "支持", None),
    ("专家/n 作出/v 回应/v", "作出", "NP V NP"),
    ("煤/n 用/v 于/p 发电/v", "用", "NP V VP"),
    ("城里/n 拥有/v 上/v 千/m 家/q 店/n", "拥有", "NP V NP"),
    ("他/r 画/v 的/u 画儿/n 很/d 好/a", "画", "NP V NP"),
    ("公司/n 生产/v 和/c 销售/v 汽车/n", "生产", "NP V NP"),
    ("经济/n 的/u 发展/vn 很/d 快/a", "发展", None),
]
TREE = [("他", "PRON", 4, "nsubj"), ("把", "ADP", 3, "case"), ("碗", "NOUN", 4, "obl:patient")]
TREE += [("洗", "VERB", 0, "root"), ("好", "ADJ", 4, "compound:vv"), ("了", "AUX", 4, "aux")]


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames")
    lexicon = Lexicon(folder / "lexicon.duckdb")
    tree = "".join(
        f"{n}\t{w}\t_\t{tag}\t_\t_\t{head}\t{arc}\t_\t_\n" for n, (w, tag, head, arc) in enumerate(TREE, 1)
    )
    lexicon.add(write(folder / "a.txt", "".join(f"{text} 。/w\n" for text, _, _ in USES)), region="CN")
    lexicon.add(write(folder / "a.conllu", tree), region="TW")
    lexicon.add(write(folder / "raw.txt", "我們研究了這個問題。他們進行了深入的研究。"), region="HK")
    lexicon.build(out=folder / "output")
    return lexicon


@pytest.mark.parametrize(("verb", "frame"), [*(use[1:] for use in USES), ("洗", "NP BAP V BP")])
def test_a_use_gets_its_frame(lexicon, verb, frame):
    assert lexicon.concordance(verb)["frame"].to_list() == [frame]


def test_raw_text_is_tagged_in_context(lexicon):
    assert lexicon.concordance("研究")["frame"].to_list() == ["NP V NP", None]


def test_heads_and_markers(lexicon):
    query = "select slot, filler from verb_fillers where verb = ? order by slot"
    assert rows(lexicon, query, "读") == [("object", "书"), ("subject", "学生")]
    assert ("把 object", "碗") in rows(lexicon, query, "洗")
    query = "select markers from verb_uses join words on verb_id = word_id where word = '读'"
    assert rows(lexicon, query) == [("没 过",)]
