"""Who may ask, and what a page may do. Any site that the user visits can send requests to 127.0.0.1."""

import base64
import hashlib
import hmac
from collections.abc import Iterable
from urllib.parse import urlsplit

from flask import abort, current_app, redirect, request
from werkzeug import Response

OWN_NAMES = ("127.0.0.1", "localhost", "::1")


def admit() -> Response | None:
    """Refuse the request, answer it with the token's cookie, or return None to let it through."""
    token = current_app.config["TOKEN"]
    # Another site can point its own name at 127.0.0.1. It would not know a token.
    if not token and urlsplit(f"//{request.host}").hostname not in OWN_NAMES:
        abort(403, "The workbench answers only to 127.0.0.1 and localhost.")
    if _is_from_other_site() and not _opens_the_page():
        abort(403, "The workbench refuses requests from other sites.")
    if not token:
        return None
    cookie = f"pylex-{request.environ['SERVER_PORT']}"  # a host's ports share their cookies
    if _opens_the_page() and _is_same(request.args.get("token", ""), token):
        response = redirect("/")
        response.set_cookie(cookie, token, httponly=True, samesite="Lax")
        return response
    if not _is_same(request.cookies.get(cookie, ""), token):
        abort(403, "The workbench needs its access token. Open the whole address that `pylex serve` printed.")
    return None


def restrict(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", policy())
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def policy(inline_scripts: Iterable[str] = ()) -> str:
    """A content security policy under which only these scripts and the server's own files run."""
    digests = (base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in inline_scripts)
    scripts = " ".join(["'self'", *(f"'sha256-{digest}'" for digest in digests)])
    return (
        f"default-src 'none'; script-src {scripts}; style-src 'self' 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )


def _is_from_other_site() -> bool:
    origin = request.headers.get("Origin")
    return request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") or (
        origin is not None and origin.partition("://")[2] != request.host
    )


def _opens_the_page() -> bool:
    """A link to the workbench may stand anywhere: following it changes nothing and tells its site nothing."""
    destination = request.headers.get("Sec-Fetch-Dest", "document")
    return (request.method, request.path, destination) == ("GET", "/", "document")


def _is_same(given: str, token: str) -> bool:
    return hmac.compare_digest(given.encode(), token.encode())
