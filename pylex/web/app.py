"""The Flask app: its routes, and how it refuses."""

import pkgutil
from importlib import import_module

from flask import Flask, Response, jsonify, render_template, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from pylex.errors import BusyError, PylexError
from pylex.lexicon import Lexicon
from pylex.resources import ROOT
from pylex.web import guards, routes

FILES = ROOT / "reports" / "workbench"
# A script, because a refresh does not reload an address that has a fragment.
_RETRY = "setTimeout(() => location.reload(), 2000);"


class _Json(DefaultJSONProvider):
    ensure_ascii = False
    sort_keys = False


def create(lexicon: Lexicon, *, judge: str | None = None, token: str | None = None) -> Flask:
    """Without a `token`, the app answers only to this computer's own names."""
    app = Flask(__name__, static_folder=FILES, static_url_path="/workbench", template_folder=FILES)
    app.json = _Json(app)
    app.config.update(LEXICON=lexicon, JUDGE=judge, TOKEN=token, MAX_CONTENT_LENGTH=2**20)
    app.before_request(guards.admit)
    app.after_request(guards.restrict)
    app.register_error_handler(PylexError, _refuse)
    app.register_error_handler(HTTPException, _refuse)
    for module in pkgutil.iter_modules(routes.__path__):
        app.register_blueprint(import_module(f"{routes.__name__}.{module.name}").routes)
    return app


def _refuse(error: Exception) -> tuple[Response, int]:
    """JSON for a script and a page for a person. 503 means that the same request may succeed later."""
    if isinstance(error, HTTPException):
        message, status = error.description, error.code or 500
    else:
        message, status = str(error), 503 if isinstance(error, BusyError) else 400
    if "text/html" in request.accept_mimetypes.values():
        page = render_template("refusal.html", message=message, is_busy=status == 503, retry=_RETRY)
        return Response(page, headers={"Content-Security-Policy": guards.policy([_RETRY])}), status
    return jsonify(error=message), status
