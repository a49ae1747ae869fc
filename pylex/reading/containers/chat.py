"""CHAT transcripts, as of CHILDES and TalkBank: the speakers' tiers, with the tags of %mor."""

import re
import warnings
from collections.abc import Iterator

from rustling.chat import CHAT, Utterance

from pylex.reading.account import Account
from pylex.reading.containers.pieces import whole
from pylex.reading.passages import Passage
from pylex.reading.text import Source
from pylex.text.script import HAN_RUN


def passages(source: Source, account: Account) -> Iterator[Passage]:
    spoken = _utterances(source, account)
    runs = [len(run) for _, utterance in spoken for run in HAN_RUN.findall(utterance.audible or "")]
    is_segmented = sum(runs) < 3 * len(runs)
    for line, utterance in spoken:
        tokens = utterance.tokens or []
        # There are no tokens where %mor does not match the words.
        words = [token.word for token in tokens] or (utterance.audible or "").split()
        words = [re.sub(r"^\+\W*([.?!])$", r"\1", word) for word in words]  # +... and +/? end an utterance
        written = (utterance.tiers or {}).get(utterance.participant or "", "")
        if HAN_RUN.findall(written) != HAN_RUN.findall(" ".join(words)):
            account.leave_out("retracings and remarks within utterances", written, line)
        if not any(map(str.isalnum, "".join(words))) and not any(token.mor for token in tokens):
            continue
        if any(token.pos for token in tokens):
            yield Passage(line, "".join(words), tokens=words, tags=[token.pos or "w" for token in tokens])
        elif is_segmented:
            yield Passage(line, "".join(words), tokens=words)
        else:
            yield Passage(line, " ".join(words))


def _utterances(source: Source, account: Account) -> list[tuple[int, Utterance]]:
    """Each with its line, which rustling does not keep."""
    markup, starts, is_speech = whole(source), [], False
    for line, text in enumerate(markup.split("\n"), 1):
        if not text.startswith(("\t", " ")):
            is_speech = text.startswith("*")
            if is_speech and not re.match(r"\*[^\s:]+:", text):
                raise source.error("a speaker's tier must start like *CHI: does.", line)
            starts += [line] * is_speech
        if not is_speech and not text.startswith(("%mor", "%gra")):
            account.leave_out("headers and dependent tiers", text, line)
    try:
        with warnings.catch_warnings(action="ignore"):
            utterances = CHAT.from_strs([markup], parallel=False, strict=False).utterances()
        return list(zip(starts, (each for each in utterances if each.participant), strict=True))
    except ValueError as error:
        raise source.error(f"cannot be read as CHAT: {error}.") from error
