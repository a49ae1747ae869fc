"""The review queue. Its other decisions go to /api/edit."""

from typing import Any

from flask import Blueprint, request

from pylex.errors import PylexError
from pylex.web import current

routes = Blueprint("queue", __name__, url_prefix="/api/queue")

BATCH = 40  # words; a batch costs little more than one word does
_EQUIVALENT = ("word", "other", "region", "head")


@routes.get("")
def words() -> dict[str, Any]:
    """The next words. `min` and `max` are the confidence in per cent."""
    rows = current.lexicon().review_queue_rows(
        region=request.args.get("region"),
        head=request.args.get("head"),
        min_confidence=_number("min", 0) / 100,
        max_confidence=_number("max", 100) / 100,
        disagreements=bool(request.args.get("disagreements")),
        limit=BATCH,
        offset=_number("offset", 0),
    )
    return {"words": rows, "is_last": len(rows) < BATCH}


@routes.post("/equivalent")
def equivalent() -> dict[str, Any]:
    given = request.get_json()
    texts = {name: given.get(name) for name in _EQUIVALENT} if isinstance(given, dict) else {}
    checked = {name: text for name, text in texts.items() if isinstance(text, str) and text.isprintable()}
    if len(checked) < len(_EQUIVALENT):
        raise PylexError(f"give {', '.join(_EQUIVALENT)} as text.")
    current.lexicon().accept_equivalent(**checked, judge=current.judge())
    return {"result": None}


def _number(name: str, default: int) -> int:
    try:
        return int(request.args.get(name) or default)
    except ValueError:
        raise PylexError(f"{name} must be a whole number, not {request.args[name]!r}.") from None
