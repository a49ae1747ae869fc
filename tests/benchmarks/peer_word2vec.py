"""What a user would run instead of pylex: OpenCC, jieba and gensim's Word2Vec, with two workers."""

import gzip
import sys
from multiprocessing import Pool

import jieba
import opencc
from gensim.models import Word2Vec

SIMPLIFY = opencc.OpenCC("t2s")


def segment(line):
    return jieba.lcut(SIMPLIFY.convert(line.strip()))


if __name__ == "__main__":
    lines = []
    for path in sys.argv[1:]:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            lines += file
    jieba.initialize()
    with Pool(2) as pool:
        sentences = pool.map(segment, lines, chunksize=1000)
    Word2Vec(sentences, workers=2)
