"""Changing the lexicon. The answer leaves only when the edit is in the file."""

import inspect
from typing import Any

from flask import Blueprint, request

from pylex.errors import PylexError
from pylex.web import current

routes = Blueprint("editing", __name__, url_prefix="/api")

ACTIONS = ("accept", "reject", "link", "unlink", "edit", "undo", "redo")
_MAY_BE_LISTS = ("code", "words", "example")


@routes.get("/entry")
def entry() -> dict[str, Any]:
    return current.lexicon().editable(request.args["word"])


@routes.post("/edit")
def edit() -> dict[str, Any]:
    """Call the method of `Lexicon` that `action` names. The other fields are its arguments."""
    arguments = request.get_json()
    if not isinstance(arguments, dict) or (action := arguments.pop("action", None)) not in ACTIONS:
        raise PylexError(f"action must be one of {', '.join(ACTIONS)}.")
    method = getattr(current.lexicon(), action)
    signature = inspect.signature(method)
    arguments = {name: value for name, value in arguments.items() if value is not None}
    arguments.setdefault("judge", current.judge())
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise PylexError(f"{action}: {error}.") from None
    for name, value in arguments.items():
        if value is not None and not _fits(name, value):
            raise PylexError(f"{action}: {name} cannot be {value!r}.")
    return {"result": method(**arguments)}


def _fits(name: str, value: object) -> bool:
    if name == "new_region":
        return isinstance(value, bool)
    items = value if isinstance(value, list) and name in _MAY_BE_LISTS else [value]
    # JSON can hold half of a surrogate pair, which is no text.
    return all(isinstance(item, str) and item == item.encode(errors="replace").decode() for item in items)
