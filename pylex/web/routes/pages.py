"""The thesaurus browser and its data, as the lexicon is now."""

from pathlib import Path

from flask import Blueprint, Response, current_app, redirect, render_template
from lxml import html
from werkzeug import Response as AnyResponse

from pylex.web import current, guards

routes = Blueprint("pages", __name__)


@routes.get("/")
def workbench() -> Response:
    """The offline browser's own page, followed by the workbench's styles and scripts."""
    page = _browser_file("thesaurus.html")
    names = sorted(path.name for path in Path(str(current_app.static_folder)).iterdir())
    before, end, after = page.rpartition("</body>")
    response = Response(
        before + render_template("additions.html", names=names, judge=current.judge()) + end + after
    )
    scripts = html.document_fromstring(page).xpath("//script/text()")
    response.headers["Content-Security-Policy"] = guards.policy(scripts)
    return response


@routes.get("/index.html")
@routes.get("/thesaurus.html")
def by_file_name() -> AnyResponse:
    return redirect("/")


@routes.get("/thesaurus-<name>.js")
def data(name: str) -> Response:
    return Response(_browser_file(f"thesaurus-{name}.js"), mimetype="text/javascript")


def _browser_file(name: str) -> str:
    """Made again only when the lexicon's file or its log has changed, whoever changed it."""
    lexicon, made = current.lexicon(), current_app.extensions.setdefault("browser files", {})
    file = lexicon.path.resolve()
    version = [_stamp(file), _stamp(Path(f"{file}.wal"))]
    if name not in made or made[name][0] != version:
        made[name] = version, lexicon.browser_file(name)
    return made[name][1]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns
