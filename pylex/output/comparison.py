"""Two words, or one word in two regions, side by side."""

from pylex.database.connection import Database, Row
from pylex.errors import PylexError
from pylex.output.lookup import Sections, require_built
from pylex.parallel import thread_map
from pylex.text import script
from pylex.thesaurus.checks import known_region


def compare(
    db: Database, word: str, other: str | None, region: str | None, other_region: str | None
) -> Sections:
    require_built(db)
    typed = [word.strip(), (other or "").strip() or word.strip()]
    if not typed[0]:
        raise PylexError("give a word to compare.")
    words = [script.fold(text) for text in typed]
    region, other_region = (known_region(db, code) if code else None for code in (region, other_region))
    is_one_word = words[0] == words[1]
    first = _side(db, typed[0], words[0], region, taken=other_region if is_one_word else None)
    second = _side(db, typed[1], words[1], other_region, taken=first["region"] if is_one_word else None)

    regions = {"region": first["region"], "other_region": second["region"]}
    word_id, other_id = (db.value("select word_id_of(?)", identity) for identity in words)
    questions = {
        "concepts": lambda: db.rows("lookup/concept_words", words=words),
        "collocates": lambda: db.rows("comparison/collocates", word_id=word_id, other_id=other_id, **regions),
        "frames": lambda: db.rows("comparison/frames", word=words[0], other=words[1], **regions),
        "senses": lambda: db.rows("comparison/senses", word=words[0], other=words[1], **regions),
    }
    answers = thread_map(lambda name: questions[name](), list(questions), spare=len(questions))
    return {"sides": [first, second], **dict(zip(questions, answers, strict=True))}


def _side(db: Database, typed: str, word: str, region: str | None, taken: str | None) -> Row:
    """Without a `region`, the one whose text has the word most often, other than the one `taken`."""
    frequencies = db.rows("lookup/frequencies", word=word)
    counts = {row["region"]: row["frequency"] for row in frequencies}
    if not region:
        with_text = db.column("select distinct region from corpora order by region")
        region = max(with_text, key=lambda code: (code != taken, counts.get(code, 0)), default=None)
    return {
        "word": word,
        "spelling": next((row["spelling"] for row in frequencies if row["region"] == region), typed),
        "region": region,
        "frequencies": frequencies,
        "reference": db.rows("lookup/reference", word=word),
    }
