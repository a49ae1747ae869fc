"""SRT, ASS and VTT: each line of each cue."""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape

import pysubs2
from pysubs2.formats.subrip import SubripFormat
from pysubs2.formats.webvtt import WebVTTFormat

from pylex.reading.account import Account
from pylex.reading.containers.pieces import whole, without_urls
from pylex.reading.containers.signs import TAG, subtitle_format
from pylex.reading.passages import Passage
from pylex.reading.text import Source

_KARAOKE_TIME = re.compile(r"<[\d:]+\.\d+>")
_RUBY = re.compile(r"<rt>[^<\n]*(?:</rt>)?")
_CAPTION = re.compile(r"^(?:[\[【][^\]】]{1,12}[\]】]|[(（][^)）]{1,4}[)）])[:：]?\s*")
# 他說：and 問題是：are the start of a sentence.
_SPEAKER = re.compile(r"([^\W\d_][\w·]{0,5})(?<![說说問问道講讲是想喊叫])\s?[:：](?!\d)\s*")


def passages(source: Source, account: Account) -> Iterator[Passage]:
    found = list(_lines(source, account))
    labels = Counter(label[1] for passage in found if (label := _SPEAKER.match(passage.text)))
    is_script = labels.total() >= max(2, len(found) / 3)
    for passage in found:
        text = passage.text
        if (label := _SPEAKER.match(text)) and (is_script or labels[label[1]] > 1):
            account.leave_out("speaker labels", label[0], passage.line)
            text = text[label.end() :]
        if text:
            yield Passage(passage.line, text)


def _lines(source: Source, account: Account) -> Iterator[Passage]:
    markup = whole(source)
    kind = subtitle_format(markup) or {".vtt": "vtt", ".ass": "ass", ".ssa": "ass"}.get(source.suffix, "srt")
    is_rolling = kind == "vtt" and bool(_KARAOKE_TIME.search(markup))  # each cue repeats the line before
    before: tuple[int, list[str]] = (-1, [])
    for first, cue in _cues(source, _RUBY.sub("", _KARAOKE_TIME.sub("", markup)), kind, account):
        if cue.is_comment or cue.is_drawing:
            account.leave_out("comments", cue.text, first)
            continue
        text = cue.plaintext
        if kind == "vtt":  # pysubs2 takes the notes and the name of the next cue for text
            text, _, rest = text.partition("\n\n")
            account.leave_out("comments", rest, first)
        account.leave_out("comments", " ".join(re.findall(r"\{[^\\{}]*\}", cue.text)), first)
        texts = [
            without_urls(unescape(TAG.sub("", each))).lstrip("-–>♪♫ ").rstrip("♪♫ ")
            for each in text.split("\n")
        ]
        for offset, each in enumerate(texts):
            line = first if kind == "ass" else first + 1 + offset
            if each in before[1] and (is_rolling or cue.start == before[0]):
                account.leave_out("repeated cues", each, line)
            elif "-->" in each:
                raise source.error("the times of this cue cannot be read.", line)
            else:
                if caption := _CAPTION.match(each):
                    account.leave_out("captions in brackets", caption[0], line)
                yield Passage(line, each[caption.end() :] if caption else each)
        before = (cue.start, texts)


def _cues(source: Source, markup: str, kind: str, account: Account) -> Iterator[tuple[int, pysubs2.SSAEvent]]:
    """Each with its line, which pysubs2 does not keep."""
    times = (WebVTTFormat if kind == "vtt" else SubripFormat).TIMESTAMP
    starts = []
    for line, text in enumerate(markup.split("\n"), 1):
        if kind == "ass":
            is_cue = text.strip().startswith(("Dialogue:", "Comment:"))
        else:
            is_cue = len(times.findall(text)) == 2
        starts += [line] * is_cue
        if is_cue != (kind == "ass") or not starts:
            account.leave_out("headers", text, line)
    try:
        return iter(list(zip(starts, pysubs2.SSAFile.from_string(markup, kind), strict=True)))
    except (pysubs2.Pysubs2Error, ValueError, IndexError, KeyError) as error:
        raise source.error(f"cannot be read as {kind.upper()} subtitles: {error}.") from error
