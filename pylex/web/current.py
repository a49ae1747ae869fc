"""What the request that is being answered works on."""

from urllib.parse import unquote

from flask import current_app, request

from pylex.lexicon import Lexicon


def lexicon() -> Lexicon:
    return current_app.config["LEXICON"]


def judge() -> str | None:
    """The name that was set in the page, or else the server's. Headers are ASCII, so it comes quoted."""
    return unquote(request.headers.get("X-Pylex-Judge", "")).strip() or current_app.config["JUDGE"]
