"""Rendering the templates of `reports/`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from pylex.database.atomic import replacing
from pylex.reading.sheets import guard
from pylex.resources import ROOT


def write(template: str, path: Path, /, **values: Any) -> None:
    text = _environment().get_template(template).render(values)
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT / "reports"),
        autoescape=jinja2.select_autoescape(["html", "xml"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"cell": guard, "count": "{:,}".format, "percent": "{:.0%}".format}
    environment.filters["quoted"] = json.JSONEncoder(ensure_ascii=False).encode  # also a Turtle string
    environment.globals["scripts"] = _scripts
    return environment


def _scripts(folder: str) -> list[str]:
    """The scripts of a folder of `reports/`, in the order in which a page runs them."""
    return sorted(f"{folder}/{path.name}" for path in (ROOT / "reports" / folder).glob("*.js"))
