"""The fifth of the judged strings that no fit may see."""

import zlib


def is_held_out(word: str) -> bool:
    return zlib.crc32(word.encode()) % 5 == 0
