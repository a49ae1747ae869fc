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
    page = current.lexicon().browser_file("thesaurus.html")
    names = sorted(path.name for path in Path(str(current_app.static_folder)).iterdir())
    before, end, after = page.rpartition("</body>")
    response = Response(before + render_template("additions.html", names=names) + end + after)
    scripts = html.document_fromstring(page).xpath("//script/text()")
    response.headers["Content-Security-Policy"] = guards.policy(scripts)
    return response


@routes.get("/thesaurus.html")
def by_file_name() -> AnyResponse:
    return redirect("/")


@routes.get("/thesaurus-<name>.js")
def data(name: str) -> Response:
    return Response(current.lexicon().browser_file(f"thesaurus-{name}.js"), mimetype="text/javascript")
