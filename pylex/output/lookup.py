"""Looking things up. Nothing here loads a numerical library, so that answers come at once."""

import duckdb

from pylex.database.connection import Database, Row
from pylex.database.statements import require_reading
from pylex.errors import PylexError
from pylex.parallel import thread_map
from pylex.progress import log
from pylex.text import codes, script

Sections = dict[str, list[Row]]

_OF_ANY_WORD = [
    "concepts",
    "false_friends",
    "reference",
    "contents",
    "glosses",
    "categories",
    "frequencies",
    "decisions",
    "placements",
    "groups",
    "evidence",
    "equivalents",
    "differences",
    "collocates",
    "similar",
]
_OF_A_VERB = ["frames", "fillers", "classes", "senses"]


def entry(db: Database, word: str, regions: list[str]) -> Sections:
    """All that the lexicon holds on a word. With `regions`, rows about other regions are left out."""
    identity = script.fold(word.strip())
    is_verb = db.value("select count(*) from frame_tests where verb = ?", identity)
    names = _OF_ANY_WORD + _OF_A_VERB * bool(is_verb)
    if db.value("select count(distinct concept_id) < 2 from concept_members where word = ?", identity):
        names.remove("false_friends")  # the slowest, and it takes two concepts
    word_id = db.value("select word_id from region_words where word = ? limit 1", identity)

    def answer(name: str) -> list[Row]:
        if name == "concepts":
            return db.rows("lookup/concept_words", words=[identity])
        key = {"word_id": word_id} if name == "collocates" else {"word": identity}
        return db.rows(f"lookup/{name}", **key)

    answers = thread_map(answer, names, spare=len(names))
    found = dict(zip(names, answers, strict=True))
    if not any(found.values()):
        require_built(db)
        raise PylexError(
            f"{word} is not in the thesaurus, the dictionaries or the corpora. "
            "`pylex classify` can place it by its characters."
        )

    def is_wanted(row: Row) -> bool:
        return (
            not regions
            or row.get("region") in (None, *regions)
            or ("difference" in row and row["other_region"] in regions)
        )

    return {
        name: [row for row in found.get(name, []) if is_wanted(row)] for name in _OF_ANY_WORD + _OF_A_VERB
    }


def editable(db: Database, word: str) -> Sections:
    identity = script.fold(word.strip())
    regions = [row["region"] for row in db.rows("edits/regions")]
    questions: dict[str, tuple[str, Row]] = {
        "regions": ("edits/word_regions", {"word": identity, "regions": regions}),
        "places": ("edits/word_places", {"word": identity}),
        "concepts": ("lookup/concept_words", {"words": [identity]}),
        "history": ("edits/word_history", {"word": identity}),
    }
    answers = thread_map(lambda asked: db.rows(asked[0], **asked[1]), list(questions.values()))
    return dict(zip(questions, answers, strict=True))


def equivalents(db: Database, words: list[str], regions: list[str]) -> list[Row]:
    require_built(db)
    identities = [script.fold(word.strip()) for word in words]
    rows = db.rows("lookup/concept_words", words=identities)
    if missing := [
        word
        for word, identity in zip(words, identities, strict=True)
        if all(row["word"] != identity for row in rows)
    ]:
        log.warning(
            "No concept holds %s. `pylex show` may have a guess, and `pylex link` makes one.",
            " ".join(missing),
        )
    return [row for row in rows if not regions or row["region"] in regions]


def query(db: Database, text: str, parameters: list[object] | None) -> duckdb.DuckDBPyRelation:
    """One statement that only reads."""
    require_reading(db.connection, text)
    return db.connection.sql(text, params=parameters)


def require_built(db: Database) -> None:
    if not db.value("select count(*) from stages where stage = 'placements'"):
        raise PylexError("the lexicon has not been built yet. Run `pylex build` first.")


def require_domain(db: Database, domain: str) -> str:
    known = db.column("select distinct domain from corpora where domain is not null order by domain")
    if (name := codes.domain(domain)) not in known:
        raise PylexError(
            f"there is no text of the domain {domain}. The domains are: {', '.join(known) or 'none'}."
        )
    return str(name)
