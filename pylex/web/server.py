"""Listening."""

import logging
import secrets
import socket

import waitress
from waitress.server import BaseWSGIServer

from pylex.errors import PylexError
from pylex.lexicon import Lexicon
from pylex.web import app, guards


def listen(
    lexicon: Lexicon, *, host: str = "127.0.0.1", port: int = 0, judge: str | None = None
) -> tuple[BaseWSGIServer, str]:
    """A server that is ready to `run`, and the address to open, with the access token if one is needed."""
    token = token_for(host)
    is_ipv6 = ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        raise PylexError(
            f"cannot listen on {host}, port {port}: {error.strerror}. Choose another --port or --host."
        ) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests do queue up during a build
    server = waitress.create_server(
        app.create(lexicon, judge=judge, token=token), sockets=[listener], threads=8, ident="pylex"
    )
    assert isinstance(server, BaseWSGIServer)
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if is_ipv6 else host
    return server, f"http://{name}:{listener.getsockname()[1]}/" + (f"?token={token}" if token else "")


def token_for(host: str) -> str | None:
    """A new access token, unless only this computer can reach the address."""
    return None if host in guards.OWN_NAMES else secrets.token_urlsafe(24)
